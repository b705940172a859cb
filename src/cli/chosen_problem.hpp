#pragma once

#include "cli/options.hpp"
#include "problem/choice.hpp"

namespace puri::cli {

/// The command's SOURCE, in the language that --as names. Throws an Error if there is no such file or language.
run::Source solution_of(const Options& options);

/// The problem that the command line means. Throws an Error if that leaves the command nothing to run.
problem::Choice choice_of(const Options& options);

inline judge::Problem chosen_problem(const Options& options) {
    return choice_of(options).problem;
}

} // namespace puri::cli
