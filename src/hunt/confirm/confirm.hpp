#pragma once

#include "hunt/worker.hpp"

namespace puri::hunt {

// Whether a failure is real is decided with fresh processes, and nothing else running.

struct Counterexample {
    Trial trial;
    Message origin;              ///< Where the failure was first met: "input 14", "sample 2".
    std::size_t found_lines = 0; ///< The size of that input.
    std::size_t found_bytes = 0;
    bool marginal = false; ///< It is only just past a limit.
    bool hurried = false;  ///< It is past the time limit, but the deadline left no time to see how far.
    bool unsteady = false; ///< The solution gives different results on it.
};

struct Confirmation {
    std::optional<Counterexample> counterexample; ///< Nothing if no fresh process fails.
    bool warm_misled = false;                     ///< Only a warm run failed.
    std::optional<Note> doubt;              ///< Why a wrong answer is not believed: the reference may be the wrong one.
    std::optional<double> measured_seconds; ///< The time limit, if that had to be measured.
};

/// It may go a little past the deadline: a failure that has been seen must not be lost.
Confirmation confirm(Worker& worker, Terms terms, const Trial& suspect);

/// Asks for a second opinion on a wrong answer, and keeps it in the trial. False if that casts doubt on the reference.
bool answer_stands(Worker& worker, Trial& failure);

/// Runs a wrong answer or a crash a few more times. Nothing if no fresh process has ever failed that way.
std::optional<Counterexample> repeat(Worker& worker, const Terms& terms, Counterexample found);

/// Throws an Error if a wrong answer may be the fault of the checker or the reference.
void expect_sound_answer(Worker& worker, const Trial& failure);

/// The limits that a failure like this one must break to be beyond doubt. Shrinking would otherwise converge on the
/// limit itself, where a program passes nine runs in ten.
run::Limits beyond_doubt(const Terms& terms, const Trial& failure);

} // namespace puri::hunt
