#pragma once

#include "languages/program.hpp"
#include "steps/recording.hpp"
#include "why/evidence.hpp"

namespace puri::why {

/// A variable of the solution that takes the same values as one of the reference's on passing inputs is that one's
/// counterpart, in whatever languages they are. This gives the first entry of such a variable that differs in
/// `failing_run`, the solution's run on the first failure, with the line that wrote it.
/// Nothing if there is none, or either program cannot be watched before `deadline`.
std::optional<Note> first_difference_from(const run::Program& reference, const run::Program& solution,
                                          const Evidence& evidence, const steps::Recording& failing_run,
                                          double deadline);

/// The same from the runs themselves. Each list ends with the failing input's.
std::optional<Note> first_difference(std::span<const steps::Recording> own,
                                     std::span<const steps::Recording> reference);

} // namespace puri::why
