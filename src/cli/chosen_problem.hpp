#pragma once

#include "cli/options.hpp"
#include "judge/problem.hpp"

namespace puri::cli {

/// The problem that the command line names, with every flag that overrides it applied. With neither WHAT nor --ref it
/// is the folder of the command's SOURCE. Throws an Error when that leaves no input to run.
///
/// After --ref a built-in keeps `built_in`, for its aimed inputs, and has that one reference, which gives the answers.
judge::Problem chosen_problem(const Options& options);

} // namespace puri::cli
