#include "hunt/shrink/shrink.hpp"

#include "hunt/shrink/short_failure.hpp"
#include "process/interrupt.hpp"
#include "spec/infer.hpp"
#include "spec/shrink.hpp"

#include <bit>

namespace puri::hunt {
namespace {

constexpr double most_seconds_while_large = 4; ///< One that has not halved in this time needs its size.
constexpr double most_seconds_exploring = 2;
constexpr std::size_t large_bytes = 1 << 15;

/// A spec to shrink by, guessed from valid inputs. Null if they show no format.
spec::Spec inferred_spec(Worker& worker, std::vector<std::string> samples, const std::string& failing) {
    constexpr std::size_t enough = 20;
    const Setup& setup = worker.setup;
    try {
        const Stopwatch watch(setup.clock);
        for (std::uint64_t index = 0; setup.has_generator() && samples.size() < enough && watch.seconds() < 2; ++index)
            if (Trial more{worker.programs.generate(index % setup.problem.generators.size(), setup.seed + 1, index)};
                !worker.validate(more))
                samples.push_back(std::move(more.input));
        samples.push_back(failing);
        return spec::parse(spec::draft(samples, setup.has_validator ? spec::Widening::loose : spec::Widening::seen));
    } catch (const Error&) {
        return nullptr;
    }
}

/// What the counterexample may be shrunk by; null if it has to stay as it is.
spec::Spec spec_to_shrink_by(Worker& worker, const Counterexample& found, std::vector<std::string> examples) {
    const Setup& setup = worker.setup;
    const Trial& trial = found.trial;
    if (found.marginal || trial.has_own_checking() || (trial.verdict == Verdict::wrong_answer && !setup.can_rule()))
        return nullptr;
    if (setup.problem.call && !setup.spec) return nullptr;
    // An interactor may have gone by the saved answer. Only a reference shows that it can do without.
    if (trial.run.dialogue && trial.has_saved_answer() && !setup.reference) return nullptr;
    // A judge's own test is worth more than a shorter input that nothing vouches for.
    if (trial.test != nullptr && !setup.spec && !setup.has_validator && !setup.has_generator()) return nullptr;
    if (setup.learned && !spec::validate(setup.learned, trial.input)) return setup.learned;
    const spec::Spec spec = setup.spec ? setup.spec : inferred_spec(worker, std::move(examples), trial.input);
    return spec && !spec::validate(spec, trial.input) ? spec : nullptr;
}

bool same_failure(const Trial& a, const Trial& b) {
    return a.verdict == b.verdict &&
           (a.verdict != Verdict::runtime_error || (a.run.ending == b.run.ending && a.run.code == b.run.code));
}

/// One way down from a failure, which it replaces by each smaller one that it finds.
class Shrinking {
public:
    /// A `wary` one takes only steps that a fresh process and a second opinion confirm.
    Shrinking(Worker& worker, const Terms& terms, const Stopwatch& watch, bool wary, Shrunk& result)
        : worker_(worker), cut_short_(result.cut_short), wary_(wary), watch_(watch), best_(result.counterexample.trial),
          failures_(result.failures), start_(best_.slow_or_hungry() || wary ? Start::fresh : terms.start),
          limits_(beyond_doubt(terms, best_)),
          longest_run_(best_.verdict == Verdict::time_limit ? best_.run.wall_seconds : 0) {}

    void run(const spec::Spec& spec) {
        try {
            make_again_smaller();
            spec::shrink(spec, std::string(best_.input),
                         {[&](const std::string& input) { return still_fails(input); },
                          [&](bool exploring) { return has_time(exploring); }});
        } catch (const run::OutOfTime&) {
            cut_short_ = true;
        }
    }

private:
    bool has_time(bool exploring) {
        if (run::interrupted()) throw run::Interrupted();
        const double now = watch_.seconds();
        explored_ += exploring ? now - last_asked_ : 0;
        last_asked_ = now;
        if (exploring && (explored_ > most_seconds_exploring || best_.slow_or_hungry())) return false;
        if (2 * best_.input.size() <= halved_to_) {
            halved_to_ = best_.input.size();
            halved_at_ = now;
        }
        // A run that mostly fits is still worth starting: a slow failure needs no time for a diagnosis after it.
        cut_short_ =
            now + longest_run_ >= worker_.setup.tuning.shrink_seconds || longest_run_ * 2 / 3 >= worker_.seconds_left();
        return !cut_short_ && (now < halved_at_ + most_seconds_while_large || best_.input.size() < large_bytes);
    }

    bool still_fails(const std::string& input) {
        Trial trial{.input = input, .shrunk = true};
        worker_.setup.progress({Progress::Stage::shrinking, best_.input.size()});
        if (worker_.validate(trial) || worker_.answer(trial) ||
            (!trial.expected && best_.expected && worker_.setup.reference))
            return false;
        if (!can_be_judged(trial) || !trial.failed()) return false;
        remember(trial);
        if (!same_failure(trial, best_) || worker_.is_refused(trial)) return false;
        if (wary_ && !answer_stands(worker_, trial)) return false;
        best_ = std::move(trial);
        return true;
    }

    /// A candidate may break a guarantee that only the checker notices, by finding fault with the reference's answer.
    bool can_be_judged(Trial& trial) {
        try {
            worker_.judge(trial, start_, limits_);
            return !trial.failed() || !trial.expected || worker_.programs.check(trial, *trial.expected).accepted;
        } catch (const Error&) {
            return false;
        }
    }

    void remember(const Trial& failure) {
        constexpr std::size_t most_failures = 64;
        if (failure.input.size() + failure.run.output.size() > large_bytes) return;
        if (failures_.size() == most_failures) failures_.erase(failures_.begin() + most_failures / 2);
        failures_.push_back(failure);
    }

    /// The recipe of a large input, with its counts cut down, gives a short one of the same shape. That often fails
    /// too, where deleting parts of the large one would break the shape.
    void make_again_smaller() {
        if (!best_.recipe || best_.recipe->size == spec::Size::tiny || best_.recipe->size == spec::Size::small) return;
        spec::Recipe recipe = *best_.recipe;
        recipe.most_waste /= 20;
        const auto most_halvings = static_cast<std::size_t>(std::bit_width(best_.input.size() >> 7));
        for (recipe.halvings = most_halvings; recipe.halvings > 1 && has_time(false); --recipe.halvings) {
            try {
                const std::string input = worker_.from_spec(recipe).text;
                if (2 * input.size() > best_.input.size() || still_fails(input)) return;
            } catch (const spec::Unmet&) {
                continue; // Some conditions need their size.
            }
        }
    }

    Worker& worker_;
    bool& cut_short_;
    bool wary_;
    const Stopwatch& watch_;
    Trial& best_;
    std::vector<Trial>& failures_;
    Start start_;
    run::Limits limits_;
    double longest_run_; ///< A candidate that is kept for being slow takes its whole limit.
    std::size_t halved_to_ = best_.input.size();
    double halved_at_ = watch_.seconds();
    double last_asked_ = watch_.seconds();
    double explored_ = 0;
};

std::optional<Counterexample> verified(Worker& worker, const Terms& terms, const Counterexample& shrunk) {
    const Overtime overtime(worker.programs);
    auto again = repeat(worker, terms, shrunk);
    return again && answer_stands(worker, again->trial) ? again : std::nullopt;
}

} // namespace

Shrunk shrink(Worker& worker, const Terms& terms, const Counterexample& found, std::vector<std::string> examples) {
    Counterexample confirmed = found;
    Shrunk result{found, {found.trial}};
    const bool finished = run::until_interrupted([&] {
        if (worker.setup.tuning.shrink_seconds > 0)
            result.counterexample = confirmed = short_failure(worker, terms, found).value_or(found);
        const spec::Spec spec = spec_to_shrink_by(worker, confirmed, std::move(examples));
        const Stopwatch watch(worker.setup.clock);
        if (spec) Shrinking(worker, terms, watch, false, result).run(spec);
        if (confirmed.trial.slow_or_hungry() || confirmed.trial.has_own_checking()) return;
        auto checked = verified(worker, terms, result.counterexample);
        if (!checked) { // It has come to an input that fresh runs pass, or on which the reference is in doubt.
            result.counterexample = confirmed;
            if (spec) Shrinking(worker, terms, watch, true, result).run(spec);
            checked = verified(worker, terms, result.counterexample);
        }
        result.counterexample = checked.value_or(confirmed);
    });
    result.cut_short |= !finished;
    return result;
}

std::vector<Trial> other_failures(Worker& worker, const Terms& terms, const Shrunk& shrunk) {
    std::vector<Trial> trials = shrunk.failures;
    if (shrunk.counterexample.trial.slow_or_hungry()) return trials;
    const Stopwatch watch(worker.setup.clock);
    for (std::uint64_t index = 0; index < 100 && watch.seconds() < 1; ++index) {
        const spec::Size size = index % 2 == 0 ? spec::Size::tiny : spec::Size::small;
        Trial trial{worker.from_spec({worker.setup.seed + 1, index, size}).text};
        if (!worker.attempt(trial, terms.start, terms.limits()) && trial.failed()) trials.push_back(std::move(trial));
    }
    return trials;
}

} // namespace puri::hunt
