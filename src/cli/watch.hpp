#pragma once

#include "cli/options.hpp"

#include <functional>

namespace puri::cli {

/// Does `work` again whenever a file that bears on it changes, and cancels it if it is under way. It gives the headers
/// that it has come to know of. Ends only by throwing run::Interrupted.
[[noreturn]] void watch(const Options& options, const std::function<std::vector<fs::path>()>& work);

} // namespace puri::cli
