#pragma once

#include "build/source.hpp"
#include "cli/options.hpp"

namespace puri::cli {

/// `source`, made to be called with the arguments in `input`. Without any it is a program, since its author may have
/// written calls of their own.
run::Source as_called(const Options& options, const run::Source& source, const std::string& input);

} // namespace puri::cli
