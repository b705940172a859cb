#pragma once

#include "hunt/worker.hpp"

namespace puri::hunt {

/// Decides whether a failure is real, with fresh processes and nothing else running.
class Examiner {
public:
    Examiner(Cast& cast, Worker& worker) : cast_(cast), worker_(worker) {}

    /// The failure as a fresh process shows it; nothing if none does.
    std::optional<Counterexample> confirm(const Trial& suspect, judge::Referee* referee = nullptr);

    /// Runs a wrong answer or a crash a few more times. False if it never fails that way again.
    bool reconfirm(Counterexample& found, judge::Referee* referee = nullptr);

    /// Throws an Error if a wrong answer may be the fault of the checker or the reference.
    void check_the_answer(const Counterexample& found);

    /// The limits that a failure like this one must break to be beyond doubt. Shrinking would otherwise converge on
    /// the limit itself, where a program passes nine runs in ten.
    run::Limits beyond_doubt(const Trial& failure) const;

private:
    std::optional<Counterexample> confirm_limit(const Trial& suspect, judge::Referee* referee);

    Cast& cast_;
    Worker& worker_;
    bool measured_ = false;
};

/// Whether the verdict is that of time or memory.
bool broke_a_limit(const Trial& trial);

} // namespace puri::hunt
