#pragma once

#include "check/outcome.hpp"
#include "why/location.hpp"

namespace puri::why {

/// The solution's run on its counterexample, and with `shows_edit` where the run of the first suspect's edit parts from
/// it. Nothing for a failure that steps would not explain, such as a slow one, or if the run cannot be watched.
std::optional<steps::Walkthrough> steps_to_failure(const check::Outcome& outcome, const Location& location,
                                                   bool shows_edit, bool confines_edits);

} // namespace puri::why
