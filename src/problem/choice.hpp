#pragma once

#include "judge/problem.hpp"
#include "problem/request.hpp"

namespace puri::problem {

struct Choice {
    judge::Problem problem;                  ///< It has no name where the request alone describes it.
    Message account;                         ///< Which problem was taken and why. Empty where that is obvious.
    std::optional<std::string> archive_name; ///< Such as boj:1753.
};

/// The problem that `request` means, with its overrides applied. With no name and no spec, it is the solution's folder
/// if that has inputs, or else the archive's problem whose number is in the solution's path.
/// Throws an Error that asks which problem is meant, where there is a doubt.
Choice choose(const ProblemRequest& request);

/// Whether it has tests, or a spec or generator to make inputs.
bool has_inputs(const judge::Problem& problem);

/// What to tell the user who asks for the tests of a problem that has none.
Error no_tests(const judge::Problem& problem);

/// What to tell the user who asks for a check of a problem that has no inputs.
Error no_inputs(const ProblemRequest& request, const judge::Problem& problem);

} // namespace puri::problem
