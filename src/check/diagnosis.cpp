#include "check/diagnosis.hpp"

#include "hints/hints.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"

namespace puri::check {
namespace {

judge::SanitizerReport sanitize(const Sanitized& sanitized, std::span<const std::string> inputs,
                                const hunt::Terms& terms) {
    if (!sanitized.valid() || !sanitized.get()) return {};
    return hints::sanitize(*sanitized.get(), inputs, terms.limits());
}

} // namespace

Notes hints_for(const run::Program& solution, const Sanitized& sanitized, const hunt::Counterexample& failure,
                const hunt::Terms& terms) {
    const judge::Trial& trial = failure.trial;
    Notes notes;
    run::until_interrupted([&] {
        if (!trial.run.broke_a_limit()) add(notes, sanitize(sanitized, {&trial.input, 1}, terms).fault);
    });
    add(notes, hints::failure(solution, trial, failure.unsteady, terms.limits()));
    return notes;
}

std::optional<Note> known_mistake(const hunt::Worker& worker, const hunt::Terms& terms, const hunt::Shrunk& failure) {
    const judge::BuiltIn& problem = *worker.setup.problem.built_in;
    const judge::Trial& counterexample = failure.counterexample.trial;
    if (worker.setup.format.text != problem.file("input.spec") ||
        hints::mistakes_behind(problem, {&counterexample, 1}).empty())
        return std::nullopt;
    // One failing input could fit a mistake by chance.
    std::vector<judge::Trial> failures = hunt::other_failures(worker, terms, failure);
    failures.push_back(counterexample);
    const auto mistakes = hints::mistakes_behind(problem, failures);
    return mistakes.size() == 1 ? std::optional(Note("known-mistake", mistakes[0].habit)) : std::nullopt;
}

Notes hidden_faults(const Sanitized& sanitized, const hunt::Findings& found) {
    std::vector<std::string> inputs = found.examples;
    if (found.largest.size() > 1000) inputs.push_back(found.largest);
    const auto report = sanitize(sanitized, inputs, found.terms);
    if (!report.fault) return {};
    return {Note("hidden-fault", visible_head(inputs[report.input], 60)), *report.fault};
}

} // namespace puri::check
