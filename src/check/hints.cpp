#include "check/hints.hpp"

#include "diagnose/diagnose.hpp"
#include "text/unicode.hpp"

namespace puri::check {
namespace {

using judge::Trial;
using judge::Verdict;

std::optional<diagnose::SanitizerReport> sanitize(const Solution& solution, std::span<const std::string> inputs,
                                                  const hunt::Terms& terms) {
    const auto& sanitized = solution.sanitized.get();
    return sanitized ? diagnose::sanitize(*sanitized, inputs, terms.limits()) : std::nullopt;
}

/// The failures met while shrinking, and those that a second of small inputs adds.
std::vector<Trial> other_failures(hunt::Worker& worker, const hunt::Terms& terms, const hunt::Shrunk& failure) {
    std::vector<Trial> trials = failure.failures;
    if (failure.counterexample.trial.slow_or_hungry()) return trials;
    const hunt::Stopwatch watch(worker.setup.clock);
    for (std::uint64_t index = 0; index < 100 && watch.seconds() < 1; ++index) {
        const spec::Size size = index % 2 == 0 ? spec::Size::tiny : spec::Size::small;
        Trial trial{worker.from_spec({worker.setup.seed + 1, index, size}).text};
        if (!worker.attempt(trial, terms.start, terms.limits()) && trial.failed()) trials.push_back(std::move(trial));
    }
    return trials;
}

} // namespace

Notes hints_for(hunt::Worker& worker, const hunt::Terms& terms, const Solution& solution, const hunt::Shrunk& failure) {
    const judge::Problem& problem = worker.setup.problem;
    const Trial& trial = failure.counterexample.trial;
    Notes hints;
    if (const auto report = trial.run.broke_a_limit() ? std::nullopt : sanitize(solution, {&trial.input, 1}, terms))
        hints.push_back(report->cause);
    if (failure.counterexample.unsteady) add(hints, Note("unsteady"));
    add(hints, diagnose::ending(solution.plain, trial.run));
    if (trial.verdict == Verdict::output_limit) add(hints, Note("endless-output"));
    if (trial.verdict == Verdict::wrong_answer) add(hints, diagnose::wrong_answer(solution.plain, trial));
    if (problem.has_built_in_answers() && problem.spec->text == problem.built_in->file("input.spec"))
        add(hints,
            diagnose::known_mistake(*problem.built_in, trial, [&] { return other_failures(worker, terms, failure); }));
    return hints;
}

Notes hidden_faults(const Solution& solution, const hunt::Findings& found) {
    std::vector<std::string> inputs = found.examples;
    if (found.largest.size() > 1000) inputs.push_back(found.largest);
    const auto report = sanitize(solution, inputs, found.terms);
    if (!report) return {};
    return {Note("hidden-fault", visible_head(inputs[report->input], 60)), report->cause};
}

} // namespace puri::check
