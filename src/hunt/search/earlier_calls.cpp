#include "hunt/search/earlier_calls.hpp"

#include "hunt/search/sources.hpp"

namespace puri::hunt {

void EarlierCalls::try_after(const Worker& worker, const Terms& terms, Trial& trial) {
    constexpr std::size_t most_earlier = 6;
    constexpr std::size_t all_until = 32; // After these passes, only one in as many is tried.
    if (!worker.solution.shares_process() || trial.failed() || !trial.expected || trial.input.size() > quick_bytes)
        return;
    ++passes_;
    if (passes_ > all_until && passes_ % all_until != 0) return;

    Trial again = trial;
    again.earlier = last_few_.empty() ? std::vector{trial.input} : last_few_;
    if (last_few_.size() == most_earlier) last_few_.erase(last_few_.begin());
    last_few_.push_back(trial.input);
    worker.judge(again, terms.start, terms.limits());
    // The limits are for one call, and not for all of them.
    if (again.failed() && !again.run.broke_a_limit()) trial = std::move(again);
}

} // namespace puri::hunt
