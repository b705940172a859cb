#pragma once

#include "cli/options.hpp"
#include "judge/problem.hpp"

namespace puri::cli {

/// `source`, confined or not as --sandbox and --no-sandbox say.
run::Source as_confined(const Options& options, run::Source source);

/// The command's SOURCE, in the language that --as names. Throws an Error if there is no such file or language.
run::Source solution_of(const Options& options);

/// `problem` with every flag that overrides it applied. Throws an Error when that leaves `check` no input to run.
///
/// After --ref a built-in keeps `built_in`, for its aimed inputs, and has that one reference, which gives the answers.
judge::Problem with_flags(const Options& options, judge::Problem problem);

/// The problem of choose_problem, with the flags applied.
judge::Problem chosen_problem(const Options& options);

} // namespace puri::cli
