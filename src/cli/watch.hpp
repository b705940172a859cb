#pragma once

#include "cli/options.hpp"

#include <functional>
#include <stop_token>

namespace puri::cli {

/// It gives the headers that it has come to know of.
using Work = std::function<std::vector<fs::path>(std::stop_token)>;

/// Does `work` again whenever a file that bears on it changes, and stops it if it is under way. Ends only by throwing
/// run::Interrupted.
[[noreturn]] void watch(const Options& options, const Work& work);

} // namespace puri::cli
