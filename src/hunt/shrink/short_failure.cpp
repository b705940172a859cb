#include "hunt/shrink/short_failure.hpp"

#include "hunt/search/sources.hpp"
#include "judge/test_data.hpp"

namespace puri::hunt {
namespace {

constexpr std::size_t long_input = 200;
constexpr double most_seconds_for_a_short_one = 2;
constexpr std::size_t most_rounds = 384;

class Attempts {
public:
    Attempts(const Worker& worker, const Terms& terms, const Trial& failure)
        : worker_(worker), terms_(terms), most_bytes_(failure.input.size() / 2), watch_(worker.setup.clock) {}

    bool go_on() const { return !found && watch_.seconds() < most_seconds_for_a_short_one; }

    /// Slowness is left to the long input: a short one that is slow too would take seconds to show it.
    void try_input(Trial trial) {
        run::Limits limits = terms_.limits();
        limits.cpu_seconds = std::min(limits.cpu_seconds, most_seconds_for_a_short_one);
        if (trial.input.size() > most_bytes_ || worker_.validate(trial)) return;
        if (!trial.expected && worker_.answer(trial)) return;
        worker_.judge(trial, terms_.start, limits);
        if (!trial.failed() || trial.is_tle_or_mle() || trust_at_a_glance(worker_, trial).is_unsure()) return;
        found = confirm(worker_, terms_, trial).counterexample;
        if (found && found->is_provisional()) found.reset();
    }

    std::optional<Counterexample> found;

private:
    const Worker& worker_;
    const Terms& terms_;
    std::size_t most_bytes_;
    Stopwatch watch_;
};

} // namespace

std::optional<Counterexample> short_failure(const Worker& worker, const Terms& terms, const Counterexample& found) {
    const Setup& setup = worker.setup;
    // The spec's own inputs come in rising size.
    if (found.trial.input.size() < long_input || found.trial.recipe) return std::nullopt;
    Attempts attempts(worker, terms, found.trial);
    for (const judge::Test& test : setup.problem.tests) {
        const bool to_come = found.trial.test != nullptr && &test > found.trial.test;
        if (!to_come || !std::holds_alternative<judge::Content>(test.input) || !attempts.go_on()) continue;
        Trial trial{judge::input_of(test), judge::answer_of(test), &test};
        if (!setup.format.binding_spec() || !spec::validate(setup.format.binding_spec(), trial.input))
            attempts.try_input(std::move(trial));
    }
    std::vector<std::unique_ptr<InputSource>> sources;
    if (setup.format.makes_inputs()) sources.push_back(std::make_unique<SmallInputs>(setup));
    for (std::size_t which = 0; which < setup.problem.generators.size(); ++which)
        sources.push_back(std::make_unique<GeneratorInputs>(setup, which));
    try {
        for (std::size_t turn = 0; turn < most_rounds * sources.size() && attempts.go_on(); ++turn)
            if (auto made = sources[turn % sources.size()]->next()(worker); made && !made->dismissal)
                attempts.try_input(std::move(made->trial));
    } catch (const spec::Unmet&) {
        return std::nullopt; // The spec allows nothing short.
    }
    if (attempts.found)
        attempts.found->origin =
            say("a short input, tried once {} had failed", "{} 실패 후 시도한 짧은 입력", found.origin);
    return attempts.found;
}

} // namespace puri::hunt
