#pragma once

#include "code/trace.hpp"
#include "judge/trial.hpp"

#include <mutex>
#include <unordered_map>

namespace puri::why {

/// The inputs that a solution has met, with their answers, their verdicts and the start of their outputs. Thread-safe.
class MetInputs {
public:
    /// Past this, long ones are kept only if they failed, and past twice this not at all.
    static constexpr std::size_t most_bytes = 256 << 20;

    void add(const judge::Trial& trial);

    /// The shortest first. They stay valid while this lives.
    std::vector<const judge::Trial*> all() const;

private:
    mutable std::mutex mutex_;
    std::unordered_map<std::size_t, judge::Trial> by_hash_;
    std::size_t bytes_ = 0;
};

/// An input on which lines are compared and edits are tried.
struct Witness {
    judge::Trial trial;
    run::Trace trace;
    bool is_partial = false; ///< Tracing made it too slow to reach its end.

    bool runs(std::size_t line) const { return trace.visits.empty() || trace.visits.contains(line); }
};

struct Evidence {
    std::vector<Witness> failures; ///< The counterexample first.
    std::vector<Witness> passes;
};

/// 0 of nothing.
inline double share(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
}

/// Whether an input is short enough to be run thousands of times.
bool is_short(const judge::Trial& trial);

/// Whether it is a wrong answer on numbers so small that no type or size is likely to be at fault.
bool is_tiny(const judge::Trial& trial);

/// A few dozen of the inputs that were met: short, quick and varied.
Evidence evidence_among(const MetInputs& met, const judge::Trial& counterexample);

/// How well running each line goes with failing, from 0 to 1 (Ochiai's measure). Those that no failure runs are left
/// out.
std::map<std::size_t, double> suspicion_of_lines(const Evidence& evidence);

} // namespace puri::why
