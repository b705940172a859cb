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
    bool unsteady = false; ///< The solution gives different results on it.

    /// Whether the hunt should go on for a better one.
    bool is_provisional() const { return marginal || trial.trust.is_unsure(); }
};

struct Confirmation {
    std::optional<Counterexample> counterexample; ///< Nothing if no fresh process fails, or there is no verdict.
    bool warm_misled = false;                     ///< Only a warm run failed.
    bool is_refused = false;                      ///< By the reference, so that the input is no test.
    std::optional<Note> dispute;                  ///< Why the expected output is not believed.
    std::optional<double> measured_seconds;       ///< The time limit, if that had to be measured.
};

/// It goes past the worker's deadline: a failure that has been seen must not be lost.
Confirmation confirm(const Worker& worker, Terms terms, const Trial& suspect);

/// Asks the references and the input's format what speaks against a failure.
judge::Trust trust_in(const Worker& worker, const Trial& failure);

/// The same, as far as it shows without running anything.
judge::Trust trust_at_a_glance(const Worker& worker, const Trial& failure);

/// Runs a wrong answer or a crash a few more times. Nothing if no fresh process has ever failed that way.
std::optional<Counterexample> repeat(const Worker& worker, const Terms& terms, Counterexample found);

/// The limits that a failure like this one must break to be beyond doubt. Shrinking would otherwise converge on the
/// limit itself, where a program passes nine runs in ten.
run::Limits beyond_doubt(const Terms& terms, const Trial& failure);

} // namespace puri::hunt
