#pragma once

#include "cli/options.hpp"
#include "judge/problem.hpp"

namespace puri::cli {

/// `source`, confined or not as --sandbox and --no-sandbox say.
run::Source as_confined(const Options& options, run::Source source);

/// `problem` with every flag that overrides it applied. Throws an Error when that leaves `check` no input to run.
///
/// After --ref a built-in keeps `built_in`, for its aimed inputs, and has that one reference, which gives the answers.
judge::Problem with_flags(const Options& options, judge::Problem problem);

/// The problem of choose_problem, with the flags applied.
judge::Problem chosen_problem(const Options& options);

} // namespace puri::cli
