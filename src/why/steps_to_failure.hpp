#pragma once

#include "why/location.hpp"

namespace puri::why {

/// The solution's run on its counterexample. Nothing for a failure that steps would not explain, such as a slow one,
/// or if the run cannot be watched before `deadline`.
std::optional<steps::Walkthrough> steps_to_failure(const run::Program& solution, const judge::Trial& counterexample,
                                                   double deadline);

/// The first step of `walk` at which the run of the `repaired` source does something else.
std::optional<steps::Parting> parting_from(const steps::Walkthrough& walk, run::Source repaired,
                                           std::span<const NewLine> repair, const judge::Trial& counterexample);

} // namespace puri::why
