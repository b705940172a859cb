#pragma once

#include "hunt/worker.hpp"
#include "process/runner.hpp"
#include "why/evidence.hpp"
#include "why/proposals.hpp"

namespace puri::why {

/// What an edit does to the witnesses. It is given up early if it does little good.
struct Effect {
    std::size_t failures = 0; ///< Those that it was tried on.
    std::size_t mended = 0;
    std::size_t passes = 0;
    std::size_t broken = 0;

    bool is_complete() const { return mended > 0 && mended == failures && broken == 0; }
};

/// Tries edits on the witnesses. Most are chosen within one build as it runs; a few of the others get their own.
class EditRuns {
public:
    /// `source` is confined or not as the edited programs are to be. Throws an Error if they cannot be.
    EditRuns(const hunt::Workers& workers, const run::Limits& limits, run::Source source, const run::Outline& outline,
             std::span<const Proposal> proposals, Evidence evidence);

    /// Whether an edit can be tried. The answer stays the same.
    bool can_try(std::size_t index) const { return ways_[index] == Way::switched || ways_[index] == Way::alone; }

    /// For one thread for each worker.
    Effect effect_of(const hunt::Worker& worker, std::size_t index);

    /// Adds an input that has exposed an edit. Each further one is tried on it first.
    void add_witness(judge::Trial trial);

private:
    enum class Way { none, refused, switched, alone };

    struct Timed {
        Witness witness;
        double seconds = 0; ///< More than any right program needs for it.
    };

    std::optional<run::Program> build_switched();
    void choose_alone();
    std::vector<Timed> those_that_repeat(std::vector<Timed> witnesses);
    judge::Trial run_on(const hunt::Worker& worker, run::Runner& runner, std::optional<std::size_t> edit,
                        const Timed& timed) const;
    Effect effect_with(const hunt::Worker& worker, run::Runner& runner, std::optional<std::size_t> edit,
                       std::size_t line) const;

    const hunt::Workers& workers_;
    run::Limits limits_;
    run::Source source_;
    const run::Outline& outline_;
    std::span<const Proposal> proposals_;
    std::vector<Way> ways_;
    std::vector<Timed> failures_;
    std::vector<Timed> passes_;
    std::vector<run::Runner> runners_; ///< Of the switched program, by worker.
};

} // namespace puri::why
