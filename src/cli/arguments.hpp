#pragma once

#include "cli/options.hpp"

namespace puri::cli {

/// Fills `options` from its `words` and the environment. Throws an Error for a mistake of usage, by which time
/// `options.lang` is set.
void parse_arguments(Options& options);

} // namespace puri::cli
