#pragma once

#include "judge/problem.hpp"
#include "problem/request.hpp"

namespace puri::problem {

/// Puts each part that `request` gives in the place of the problem's own, and warns of the files that stay unused.
/// A built-in that is given a reference keeps `built_in`, for its aimed inputs; the reference gives the answers.
void apply_overrides(const ProblemRequest& request, judge::Problem& problem);

void confine(run::Source& source, Confinement confinement);

} // namespace puri::problem
