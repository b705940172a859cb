#pragma once

#include "judge/problem.hpp"
#include "run/program.hpp"

namespace puri::hunt {

/// The first of the problem's references that builds and answers its samples, with a warning for each before it.
/// The `solution` under test is tried last. Throws an Error if there are some and none does.
std::optional<run::Program> choose_reference(const judge::Problem& problem, std::vector<Message>& warnings,
                                             const fs::path& solution = {});

/// The time limit of a problem that states none: that of its slowest reference on its tests, times its multiplier.
double measured_time_limit(const judge::Problem& problem);

} // namespace puri::hunt
