#pragma once

#include "check/programs.hpp"
#include "diagnose/why/edit_search.hpp"

namespace puri::check {

/// Judges an edited source as the solution was judged: on every input that was `met`, on the saved tests, and in a hunt
/// with a seed of its own. Throws run::OutOfTime at the `deadline`, and an Error if it cannot be judged.
diagnose::Verification verify_edit(const hunt::Setup& original, hunt::Terms terms, const ProblemPrograms& built,
                                   const run::Source& edited, const diagnose::MetInputs& met, double deadline);

} // namespace puri::check
