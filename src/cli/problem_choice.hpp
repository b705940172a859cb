#pragma once

#include "cli/options.hpp"
#include "judge/problem.hpp"

namespace puri::cli {

struct ProblemChoice {
    judge::Problem problem;                  ///< Empty where flags alone describe it.
    Message account;                         ///< Which was taken and why. Empty where that goes without saying.
    std::optional<std::string> archive_name; ///< Such as boj:1753.
};

/// The problem that the command line names. With none named and no spec, it is the folder of the command's SOURCE if
/// that has inputs, or else the archive's problem whose number is in SOURCE's path.
/// Throws an Error that asks, if that path leaves a doubt.
ProblemChoice choose_problem(const Options& options);

/// Whether it has tests, or a way to make inputs.
bool has_inputs(const judge::Problem& problem);

} // namespace puri::cli
