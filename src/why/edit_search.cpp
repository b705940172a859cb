#include "why/edit_search.hpp"

#include "process/interrupt.hpp"

#include <algorithm>
#include <cmath>

namespace puri::why {
namespace {

constexpr double most_trying_seconds = 5;
constexpr std::size_t most_untimed_edits = 2000; ///< About as many, where no clock runs.
constexpr int most_verifications = 4;

class Search {
public:
    Search(const hunt::Workers& workers, EditRuns& runs, std::span<const Proposal> proposals, const Verifier& verifier)
        : workers_(workers), runs_(runs), proposals_(proposals), verifier_(verifier),
          candidates_(workers, runs, proposals) {}

    /// Nothing if none is verified.
    std::optional<Combination> find_repair(EditSearch& result) {
        for (int verifications = 0; verifications < most_verifications; ++verifications) {
            auto complete = next_complete();
            if (!complete) break;
            events().progressed({hunt::Progress::Stage::verifying, proposals_[complete->front()].line});
            workers_.first().expect_time();
            Verification verification;
            result.is_unconfirmed = true;
            try {
                verification = verifier_.verify(runs_.source_with(*complete));
            } catch (const Error&) {
                result.is_unconfirmed = false;
                continue; // It compiles only among the others, or its output breaks the checker.
            }
            const auto& failure = verification.failure;
            result.verified_inputs = verification.inputs;
            if (failure) later_failures_[*complete] = failure->verdict;
            result.is_unconfirmed = !failure && verification.inputs == 0;
            if (verification.inputs > 0) return complete;
            // A program that is too slow, once it is right, is so under any edit.
            if (!failure || (failure->is_tle_or_mle() && !is_short(*failure))) break;
            candidates_.add_witness(*failure);
        }
        return std::nullopt;
    }

    /// The best were judged by a sample of the witnesses, and now meet the rest.
    void add_helpful(EditSearch& result) {
        constexpr std::size_t most_finished = 10;
        std::vector<Candidate> helpful = candidates_.helpful();
        std::erase_if(helpful, [&](const Candidate& each) { return proposal_of(each).is_special_case; });
        std::ranges::stable_sort(helpful, std::greater(), [&](const Candidate& each) {
            return weight_of(candidates_.effect_of(each), proposal_of(each));
        });
        for (Candidate& each : helpful) {
            if (result.helpful.size() < most_finished) run::until_interrupted([&] { candidates_.finish(each); });
            const auto later = later_failures_.find(each.combination);
            result.helpful.push_back({proposal_of(each), candidates_.effect_of(each),
                                      later != later_failures_.end() ? std::optional(later->second) : std::nullopt});
            if (result.helpful.size() == 1) result.other_failure = failure_left_by(each);
        }
    }

    std::optional<judge::Trial> failure_left_by_a_part_of(const Combination& repair) {
        for (const std::size_t index : repair) {
            Candidate part{{index}};
            candidates_.finish(part);
            if (auto failure = failure_left_by(part)) return failure;
        }
        return std::nullopt;
    }

    std::size_t tried() const { return candidates_.tried(); }

private:
    hunt::EventSink& events() const { return workers_.first().setup.events; }
    const Proposal& proposal_of(const Candidate& single) const { return proposals_[single.combination.front()]; }

    std::optional<Combination> next_complete() {
        for (bool has_more = true; has_more;) {
            const hunt::Stopwatch watch(workers_.first().setup.clock);
            if (const auto complete = candidates_.take_complete()) {
                const judge::Trial* exposing = met_input_that_exposes(*complete);
                if (exposing == nullptr) return complete;
                candidates_.add_witness(*exposing);
            } else {
                const bool has_tried_enough =
                    workers_.first().has_deadline() ? seconds_ > most_trying_seconds : tried() >= most_untimed_edits;
                has_more = !has_tried_enough && candidates_.try_more();
                events().progressed({hunt::Progress::Stage::editing, tried()});
            }
            seconds_ += watch.seconds();
        }
        return std::nullopt;
    }

    /// This costs far less than the build that a verification starts with.
    const judge::Trial* met_input_that_exposes(const Combination& combination) {
        constexpr std::size_t most_inputs = 200;
        auto program = runs_.start(workers_.first(), combination);
        std::vector<const judge::Trial*> trials = verifier_.met.all();
        std::erase_if(trials, [](const judge::Trial* trial) { return !is_short(*trial) || trial->is_tle_or_mle(); });
        for (std::size_t at = 0; program && at < trials.size(); at += trials.size() / most_inputs + 1)
            // The switched program is slower than the plain one, so only a wrong answer counts.
            if (const Mark mark = program->on({*trials[at]}); !mark.passes && mark.merit > 0) return trials[at];
        return nullptr;
    }

    /// The shortest, if `candidate` mends the counterexample and a fair share of the others, and breaks nothing.
    std::optional<judge::Trial> failure_left_by(const Candidate& candidate) const {
        const Effect effect = candidates_.effect_of(candidate);
        const auto& marks = candidate.marks;
        if (!marks[0] || !marks[0]->passes || effect.broken > 0 || 4 * effect.mended < effect.failures) return {};
        for (std::size_t i = 0; i < std::min(marks.size(), runs_.witnesses().size()); ++i)
            if (marks[i] && !marks[i]->passes) return runs_.witnesses()[i].trial;
        return std::nullopt;
    }

    const hunt::Workers& workers_;
    EditRuns& runs_;
    std::span<const Proposal> proposals_;
    const Verifier& verifier_;
    Candidates candidates_;
    std::map<Combination, judge::Verdict> later_failures_;
    double seconds_ = 0;
};

} // namespace

double weight_of(const Effect& effect, const Proposal& proposal) {
    const auto& [failures, mended, passes, broken] = effect;
    const double whole = mended == failures && broken == 0 ? 0.4 : 0;
    return (share(mended, failures + 1) * std::pow(1 - share(broken, passes + 1), 3) + whole) *
           (1.1 - 0.1 * proposal.cost);
}

EditSearch search_edits(const hunt::Workers& workers, const run::Limits& limits, const run::Source& source,
                        const run::Outline& outline, std::span<const Proposal> proposals, Evidence evidence,
                        const Verifier& verifier) {
    workers.first().setup.events.progressed({hunt::Progress::Stage::editing});
    EditSearch result;
    EditRuns runs(workers, limits, source, outline, proposals, std::move(evidence));
    Search search(workers, runs, proposals, verifier);
    run::until_interrupted([&] {
        const auto repair = search.find_repair(result);
        if (!repair) return;
        result.repair = new_lines(outline, runs.change_of(*repair));
        if (repair->size() > 1) result.other_failure = search.failure_left_by_a_part_of(*repair);
    });
    if (result.repair.empty()) search.add_helpful(result);
    result.tried = search.tried();
    return result;
}

} // namespace puri::why
