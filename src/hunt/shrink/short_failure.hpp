#pragma once

#include "hunt/confirm/confirm.hpp"

namespace puri::hunt {

/// A long test fails before any short input has had its turn, and shrinking it may take all the time there is.
/// So this tries the shorter tests, and short generated inputs for a second or two. Nothing if none of them fails.
std::optional<Counterexample> short_failure(const Worker& worker, const Terms& terms, const Counterexample& found);

} // namespace puri::hunt
