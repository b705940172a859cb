#pragma once

#include "judge/problem.hpp"

namespace puri::judge {

/// Whether `source` has no entry point of its own, and a function for a judge to call.
bool is_only_a_function(const run::Source& source);

/// `source`, made to have the problem's function called. Throws an Error that names what stands in the way.
run::Source with_call(const Problem& problem, run::Source source, bool is_reference);

} // namespace puri::judge
