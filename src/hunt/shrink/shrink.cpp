#include "hunt/shrink/shrink.hpp"

#include "hunt/shrink/form.hpp"
#include "hunt/shrink/short_failure.hpp"
#include "process/interrupt.hpp"
#include "spec/infer.hpp"
#include "spec/shrink.hpp"

#include <bit>

namespace puri::hunt {
namespace {

constexpr double most_seconds_while_large = 4; ///< A large input that has not halved in this time is left as it is.
constexpr double most_seconds_exploring = 2;
constexpr std::size_t large_bytes = 1 << 15;

/// What an input is shrunk within.
struct Bounds {
    spec::Spec spec;          ///< Null if it has to stay as it is.
    std::optional<Form> form; ///< Where the spec is only inferred, and no validator has the last word.
};

/// Guessed from valid inputs.
Bounds inferred_bounds(const Worker& worker, std::vector<std::string> samples, const std::string& failing) {
    constexpr std::size_t enough = 20;
    const Setup& setup = worker.setup;
    try {
        const Stopwatch watch(setup.clock);
        for (std::uint64_t index = 0; setup.format.has_generator && samples.size() < enough && watch.seconds() < 2;
             ++index)
            if (Trial more{worker.from_generator(index % setup.problem.generators.size(), setup.seed + 1, index)};
                !worker.validate(more))
                samples.push_back(std::move(more.input));
        samples.push_back(failing);
        if (setup.format.has_validator) return {spec::parse(spec::draft(samples, spec::Widening::loose))};
        Form form;
        for (const std::string& sample : samples) form.add(sample);
        return {spec::parse(spec::draft(samples, spec::Widening::seen)), form};
    } catch (const Error&) {
        return {};
    }
}

bool can_shrink(const Setup& setup, const Counterexample& found) {
    const Trial& trial = found.trial;
    const bool has_spec = setup.format.binding_spec() != nullptr;
    if (found.marginal || trial.has_own_checking() || trial.minds_last_line_break) return false;
    if ((trial.verdict == Verdict::wrong_answer && !setup.can_rule()) || (setup.problem.call && !has_spec))
        return false;
    // An interactor may have gone by the saved answer. Only a reference shows that it can do without.
    if (trial.run.dialogue && trial.has_saved_answer() && setup.reference == nullptr) return false;
    // A sure failure is worth more than a shorter input that nothing vouches for.
    if (setup.format.is_guesswork() && !trial.trust.doubt && !setup.trusts) return false;
    return trial.test == nullptr || has_spec || setup.format.has_validator || setup.format.has_generator;
}

Bounds bounds_for(const Worker& worker, const Counterexample& found, std::vector<std::string> examples) {
    const format::InputFormat& format = worker.setup.format;
    const auto holds = [&](const spec::Spec& spec) { return spec && !spec::validate(spec, found.trial.input); };
    if (!can_shrink(worker.setup, found)) return {};
    if (holds(format.spec)) return {format.spec};
    if (format.binding_spec()) return {};
    const Bounds inferred = inferred_bounds(worker, std::move(examples), found.trial.input);
    return holds(inferred.spec) ? inferred : Bounds();
}

/// Shrinking must not bring a doubt in, nor pass from one doubt to another. And it must not lose a doubt by wandering
/// off to another failure, unless the doubt was about the input's size.
bool is_as_sure(const judge::Trust& after, const judge::Trust& before) {
    if (after.allows_no_verdict()) return false;
    if (!before.is_unsure()) return !after.is_unsure();
    return after.doubt ? after.doubt->row == before.doubt->row : before.doubt->is_about(notes::large_input);
}

bool same_failure(const Trial& a, const Trial& b) {
    return a.verdict == b.verdict &&
           (a.verdict != Verdict::runtime_error || (a.run.ending == b.run.ending && a.run.code == b.run.code));
}

/// One way down from a failure, which it replaces by each smaller one that it finds.
class Shrinking {
public:
    /// A `wary` one takes only steps that a fresh process and a second opinion confirm.
    Shrinking(const Worker& worker, const Terms& terms, const Bounds& bounds, const Stopwatch& watch, bool wary,
              Shrunk& result)
        : worker_(worker), bounds_(bounds), cut_short_(result.cut_short), wary_(wary), watch_(watch),
          best_(result.counterexample.trial), failures_(result.failures),
          start_(best_.is_tle_or_mle() || wary ? Start::fresh : terms.start), limits_(beyond_doubt(terms, best_)),
          longest_run_(best_.verdict == Verdict::time_limit ? best_.run.wall_seconds : 0) {}

    void run() {
        try {
            drop_earlier_calls();
            if (!bounds_.spec) return;
            make_again_smaller();
            shrink_text(best_.input, [&](const std::string& input) { return still_fails(input); });
            drop_earlier_calls();
            shrink_earlier_calls();
        } catch (const run::OutOfTime&) {
            cut_short_ = true;
        }
    }

private:
    template <class Test>
    void shrink_text(const std::string& input, Test is_kept) {
        // A copy, since `is_kept` may replace the original.
        spec::shrink(bounds_.spec, std::string(input), {is_kept, [&](bool exploring) { return has_time(exploring); }});
    }

    bool fails_after(std::vector<std::string> earlier) {
        Trial trial = best_;
        trial.earlier = std::move(earlier);
        if (!can_be_judged(trial) || !same_failure(trial, best_)) return false;
        best_ = std::move(trial);
        return true;
    }

    void drop_earlier_calls() {
        for (std::size_t at = best_.earlier.size(); at-- > 0 && has_time(false);) {
            std::vector<std::string> fewer = best_.earlier;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
            fails_after(std::move(fewer));
        }
    }

    void shrink_earlier_calls() {
        for (std::size_t at = 0; at < best_.earlier.size(); ++at) {
            if (spec::validate(bounds_.spec, best_.earlier[at])) continue;
            shrink_text(best_.earlier[at], [&](const std::string& input) {
                Trial alone{input};
                if (worker_.validate(alone) || worker_.answer(alone) || !alone.expected) return false;
                std::vector<std::string> earlier = best_.earlier;
                earlier[at] = input;
                return fails_after(std::move(earlier));
            });
        }
    }

    bool has_time(bool exploring) {
        if (run::interrupted()) throw run::Interrupted();
        const double now = watch_.seconds();
        explored_ += exploring ? now - last_asked_ : 0;
        last_asked_ = now;
        if (exploring && (explored_ > most_seconds_exploring || best_.is_tle_or_mle())) return false;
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
        if (bounds_.form && !bounds_.form->is_kept_by(input)) return false;
        Trial trial{.input = input, .shrunk = true, .earlier = best_.earlier};
        worker_.setup.events.progressed({Progress::Stage::shrinking, best_.input.size()});
        if (worker_.validate(trial) || worker_.answer(trial) ||
            (!trial.expected && best_.expected && worker_.setup.reference != nullptr))
            return false;
        if (!can_be_judged(trial) || !trial.failed()) return false;
        remember(trial);
        if (!same_failure(trial, best_) || worker_.reference_refuses(trial)) return false;
        trial.trust = wary_ ? trust_in(worker_, trial) : trust_at_a_glance(worker_, trial);
        if ((wary_ || trial.trust.doubt) && !is_as_sure(trial.trust, first_trust_)) return false;
        best_ = std::move(trial);
        return true;
    }

    /// A candidate may break a guarantee that only the checker notices, by finding fault with the reference's answer.
    bool can_be_judged(Trial& trial) {
        try {
            worker_.judge(trial, start_, limits_);
            return !trial.failed() || !trial.expected ||
                   worker_.programs.check(trial, *trial.expected, run::never).accepted;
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

    const Worker& worker_;
    const Bounds& bounds_;
    bool& cut_short_;
    bool wary_;
    const Stopwatch& watch_;
    Trial& best_;
    std::vector<Trial>& failures_;
    Start start_;
    run::Limits limits_;
    double longest_run_; ///< A candidate that is kept for being slow takes its whole limit.
    judge::Trust first_trust_ = best_.trust;
    std::size_t halved_to_ = best_.input.size();
    double halved_at_ = watch_.seconds();
    double last_asked_ = watch_.seconds();
    double explored_ = 0;
};

/// `shrunk` with its trust, if fresh processes fail on it and it is as sure as the `first`.
std::optional<Counterexample> verified(const Worker& worker, const Terms& terms, Counterexample shrunk,
                                       const Counterexample& first) {
    const Worker patient = worker.until(run::never);
    // A slow one has run in a fresh process already, and would take long again.
    auto again = first.trial.is_tle_or_mle() ? std::move(shrunk) : repeat(patient, terms, std::move(shrunk));
    if (!again || again->trial.input == first.trial.input) return again;
    again->trial.trust = trust_in(patient, again->trial);
    return is_as_sure(again->trial.trust, first.trial.trust) ? again : std::nullopt;
}

} // namespace

Shrunk shrink(const Worker& worker, const Terms& terms, const Counterexample& found,
              std::vector<std::string> examples) {
    Counterexample confirmed = found;
    Shrunk result{found, {found.trial}};
    const bool finished = run::until_interrupted([&] {
        if (worker.setup.tuning.shrink_seconds > 0)
            result.counterexample = confirmed = short_failure(worker, terms, found).value_or(found);
        const Bounds bounds = bounds_for(worker, confirmed, std::move(examples));
        const Stopwatch watch(worker.setup.clock);
        Shrinking(worker, terms, bounds, watch, false, result).run();
        if (confirmed.trial.has_own_checking()) return;

        auto checked = verified(worker, terms, result.counterexample, confirmed);
        if (!checked) { // It has come to an input that fresh runs pass, or that is in doubt.
            result.counterexample = confirmed;
            Shrinking(worker, terms, bounds, watch, true, result).run();
            checked = verified(worker, terms, result.counterexample, confirmed);
        }
        result.counterexample = checked.value_or(confirmed);
    });
    if (!finished) result.counterexample = confirmed; // Nothing has confirmed the smaller one.
    result.cut_short |= !finished;
    return result;
}

std::vector<Trial> other_failures(const Worker& worker, const Terms& terms, const Shrunk& shrunk) {
    std::vector<Trial> trials = shrunk.failures;
    if (shrunk.counterexample.trial.is_tle_or_mle()) return trials;
    const Stopwatch watch(worker.setup.clock);
    for (std::uint64_t index = 0; index < 100 && watch.seconds() < 1; ++index) {
        const spec::Size size = index % 2 == 0 ? spec::Size::tiny : spec::Size::small;
        Trial trial{worker.from_spec({worker.setup.seed + 1, index, size}).text};
        if (!worker.attempt(trial, terms.start, terms.limits()) && trial.failed()) trials.push_back(std::move(trial));
    }
    return trials;
}

} // namespace puri::hunt
