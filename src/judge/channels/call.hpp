#pragma once

#include "judge/problem.hpp"

namespace puri::judge {

/// `source`, made to have the problem's function called. Throws an Error that names what stands in the way.
run::Source with_call(const Problem& problem, run::Source source, bool is_reference);

} // namespace puri::judge
