#pragma once

#include "check/prepared_problem.hpp"
#include "why/evidence.hpp"

namespace puri::why {

/// How an edited source has fared on every input that was met, on the saved tests and in a hunt of its own.
struct Verification {
    std::optional<judge::Trial> failure;
    std::size_t inputs = 0; ///< How many it has passed. 0 if it has failed, or too little could be tested.
};

/// Checks edited sources as the solution was checked.
struct Verifier {
    check::PreparedProblem& problem;
    const check::Effort& effort; ///< Of the solution's check.
    const MetInputs& met;
    double deadline;

    /// Throws run::OutOfTime at the deadline, and an Error if the source cannot be judged.
    Verification verify(const run::Source& edited) const;
};

} // namespace puri::why
