#include "why/edit_search.hpp"

#include "process/interrupt.hpp"

#include <algorithm>

namespace puri::why {
namespace {

constexpr double most_trying_seconds = 4.5;
constexpr std::size_t most_untimed_edits = 2000; ///< About as many, where no clock runs.
constexpr std::size_t batch = 64;

class Search {
public:
    Search(const hunt::Workers& workers, EditRuns& runs, std::span<const Proposal> proposals, EditSearch& result)
        : workers_(workers), runs_(runs), proposals_(proposals), result_(result) {}

    /// The index of the first edit that mends every witness, and has not been verified yet.
    std::optional<std::size_t> next_complete() {
        for (;; try_more()) {
            for (; looked_at_ < effects_.size(); ++looked_at_) {
                Effect& effect = effects_[looked_at_];
                if (effect.is_complete() && looked_at_ < stale_below_)
                    effect = runs_.effect_of(workers_.first(), looked_at_);
                if (effect.is_complete()) return looked_at_++;
            }
            const bool has_tried_enough =
                workers_.first().has_deadline() ? seconds_ > most_trying_seconds : result_.tried >= most_untimed_edits;
            if (effects_.size() == proposals_.size() || has_tried_enough) return std::nullopt;
        }
    }

    void add_witness(const judge::Trial& trial) {
        runs_.add_witness(trial);
        stale_below_ = effects_.size();
    }

    const std::vector<Effect>& effects() const { return effects_; }

private:
    void try_more() {
        const hunt::Setup& setup = workers_.first().setup;
        const hunt::Stopwatch watch(setup.clock);
        const std::size_t first = effects_.size();
        std::vector<Effect> more(std::min(batch, proposals_.size() - first));
        more.resize(workers_.share_out(more.size(), [&](const hunt::Worker& worker, std::size_t i) {
            if (runs_.can_try(first + i)) more[i] = runs_.effect_of(worker, first + i);
            return !more[i].is_complete() && seconds_ + watch.seconds() < most_trying_seconds;
        }));
        effects_.insert(effects_.end(), more.begin(), more.end());
        result_.tried += std::ranges::count_if(more, [](const Effect& effect) { return effect.failures > 0; });
        seconds_ += watch.seconds();
        setup.events.progressed({hunt::Progress::Stage::editing, result_.tried});
    }

    const hunt::Workers& workers_;
    EditRuns& runs_;
    std::span<const Proposal> proposals_;
    EditSearch& result_;
    std::vector<Effect> effects_;
    std::size_t looked_at_ = 0;
    std::size_t stale_below_ = 0; ///< These were tried before the last witness came.
    double seconds_ = 0;
};

} // namespace

EditSearch search_edits(const hunt::Workers& workers, const run::Limits& limits, const run::Source& source,
                        const run::Outline& outline, std::span<const Proposal> proposals, Evidence evidence,
                        const Verifier& verifier) {
    const hunt::Setup& setup = workers.first().setup;
    setup.events.progressed({hunt::Progress::Stage::editing});
    EditSearch result;
    EditRuns runs(workers, limits, source, outline, proposals, std::move(evidence));
    Search search(workers, runs, proposals, result);
    std::map<std::size_t, Verification> verified;
    result.cut_short = !run::until_interrupted([&] {
        while (const auto index = search.next_complete()) {
            setup.events.progressed({hunt::Progress::Stage::verifying, proposals[*index].line});
            const run::Source edited = altered(source, outline.edited(outline.root(), proposals[*index].edit));
            workers.first().expect_time();
            try {
                verified[*index] = verifier.verify(edited);
            } catch (const Error&) {
                continue; // It compiles only among the others, or its output breaks the checker.
            }
            const auto& failure = verified[*index].failure;
            // A program that is too slow, once it is right, is so under any edit.
            if (!failure || (failure->is_tle_or_mle() && !is_short(*failure))) return;
            search.add_witness(*failure);
        }
    });
    for (std::size_t index = 0; const Effect& effect : search.effects()) {
        const auto verification = verified.contains(index) ? std::optional(verified[index]) : std::nullopt;
        if (effect.mended > 0) result.helpful.push_back({proposals[index], effect, verification});
        ++index;
    }
    return result;
}

} // namespace puri::why
