#pragma once

#include "judge/problem.hpp"

namespace puri::judge {

/// Rewrites each example of a function as the spec's text, where that can be worked out, so that it is shrunk and
/// varied as any other input. Warns of one that the spec rejects.
void fit_examples_to_spec(Problem& problem);

} // namespace puri::judge
