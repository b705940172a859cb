#include "hunt/inquiry.hpp"
#include "hunt/stopwatch.hpp"
#include "run/interrupt.hpp"
#include "spec/infer.hpp"
#include "spec/shrink.hpp"

#include <bit>

namespace puri::hunt {
namespace {

using judge::Verdict;

constexpr double most_seconds = 11;
constexpr double most_seconds_while_large = 4; ///< One that has not halved in this time needs its size.
constexpr double most_seconds_exploring = 2;
constexpr std::size_t large_bytes = 1 << 15;

/// A spec to shrink by, guessed from valid inputs. Null if they show no format.
spec::Spec inferred_spec(Inquiry& inquiry, const std::string& failing) {
    constexpr std::size_t enough = 20;
    const Cast& cast = inquiry.cast;
    Worker& worker = inquiry.workers[0];
    std::vector<std::string> samples = inquiry.evidence.examples();
    try {
        const Stopwatch watch;
        for (std::uint64_t index = 0; !cast.generators.empty() && samples.size() < enough && watch.seconds() < 2;
             ++index)
            if (Trial more{worker.supply.from_program(inquiry.request.seed + 1, index)}; !worker.vet(more))
                samples.push_back(std::move(more.input));
        samples.push_back(failing);
        return spec::parse(
            spec::draft(samples, cast.validators.empty() ? spec::Widening::seen : spec::Widening::loose));
    } catch (const Error&) {
        return nullptr;
    }
}

bool same_failure(const Trial& a, const Trial& b) {
    return a.verdict == b.verdict &&
           (a.verdict != Verdict::runtime_error || (a.run.ending == b.run.ending && a.run.code == b.run.code));
}

/// A candidate may break a guarantee that only the checker notices, by finding fault with the reference's answer.
bool can_be_judged(Inquiry& inquiry, Trial& trial, Start start, const run::Limits& limits) {
    try {
        inquiry.workers[0].judge(trial, start, limits);
        return !trial.failed() || !trial.expected ||
               inquiry.cast.referee->rule(trial.input, *trial.expected, *trial.expected).accepted;
    } catch (const Error&) {
        return false;
    }
}

/// The recipe of a large input, with its counts cut down, gives a short one of the same shape. That often fails too,
/// where deleting parts of the large one would break the shape.
void make_again_smaller(Supply& supply, const Trial& failure, const spec::Oracle& oracle) {
    if (!failure.recipe || failure.recipe->size < spec::Size::medium) return;
    spec::Recipe recipe = *failure.recipe;
    recipe.most_waste /= 20;
    const auto most_halvings = static_cast<std::size_t>(std::bit_width(failure.input.size() >> 7));
    for (recipe.halvings = most_halvings; recipe.halvings > 1 && oracle.has_time(false); --recipe.halvings) {
        try {
            const std::string input = supply.from_spec(recipe).text;
            if (2 * input.size() > failure.input.size() || oracle.still_fails(input)) return;
        } catch (const spec::Unmet&) {
            continue; // Some conditions need their size.
        }
    }
}

void shrink(Inquiry& inquiry, const spec::Spec& spec, const Stopwatch& watch, Start start) {
    Counterexample& best = *inquiry.outcome.counterexample;
    Worker& worker = inquiry.workers[0];
    const run::Limits limits = inquiry.examiner.beyond_doubt(best.trial);
    // A candidate that is kept for being slow takes its whole limit.
    const double slowest = best.trial.verdict == Verdict::time_limit ? best.trial.run.wall_seconds : 0;
    std::size_t halved_to = best.trial.input.size();
    double halved_at = watch.seconds();
    double explored = 0;
    double last_asked = watch.seconds();
    spec::Oracle oracle;
    oracle.has_time = [&](bool exploring) {
        if (run::interrupted()) throw run::Interrupted();
        const double now = watch.seconds();
        explored += exploring ? now - last_asked : 0;
        last_asked = now;
        if (exploring && (explored > most_seconds_exploring || broke_a_limit(best.trial))) return false;
        if (2 * best.trial.input.size() <= halved_to) {
            halved_to = best.trial.input.size();
            halved_at = now;
        }
        return now + slowest < most_seconds &&
               (now < halved_at + most_seconds_while_large || best.trial.input.size() < large_bytes);
    };
    oracle.still_fails = [&](const std::string& input) {
        Trial trial{input};
        inquiry.report(Progress::Stage::shrinking);
        if (worker.vet(trial) || worker.answer(trial) || (!trial.expected && best.trial.expected)) return false;
        if (!can_be_judged(inquiry, trial, start, limits)) return false;
        if (trial.failed()) inquiry.evidence.record_failure(trial);
        if (!same_failure(trial, best.trial) || worker.is_refused(trial)) return false;
        best.trial = std::move(trial);
        best.given = false;
        return true;
    };
    make_again_smaller(worker.supply, best.trial, oracle);
    spec::shrink(spec, best.trial.input, oracle);
}

/// What the counterexample may be shrunk by; null if it has to stay as it is.
spec::Spec spec_to_shrink_by(Inquiry& inquiry, const Counterexample& found) {
    const Cast& cast = inquiry.cast;
    const bool needs_answers = found.trial.verdict == Verdict::wrong_answer;
    if (found.marginal || found.own_ruling || (needs_answers && !cast.has_answers())) return nullptr;
    // A judge's own test is worth more than a shorter input that nothing vouches for.
    if (found.given && !cast.spec && cast.validators.empty() && cast.generators.empty()) return nullptr;
    const spec::Spec spec = cast.spec ? cast.spec : inferred_spec(inquiry, found.trial.input);
    return spec && !spec::validate(spec, found.trial.input) ? spec : nullptr;
}

} // namespace

void minimize(Inquiry& inquiry) {
    Counterexample& best = *inquiry.outcome.counterexample;
    const spec::Spec spec = spec_to_shrink_by(inquiry, best);
    const Counterexample confirmed = best;
    const Stopwatch watch;
    const bool timed = broke_a_limit(best.trial);
    if (spec) shrink(inquiry, spec, watch, timed ? Start::fresh : Start::warm);
    if (timed || best.own_ruling || inquiry.examiner.reconfirm(best)) return;
    // The warm runs have led to an input that fresh ones pass.
    best = confirmed;
    shrink(inquiry, spec, watch, Start::fresh);
    inquiry.examiner.reconfirm(best);
}

} // namespace puri::hunt
