#include "check/hints.hpp"

#include "diagnose/diagnose.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"

namespace puri::check {
namespace {

using judge::Trial;

diagnose::SanitizerReport sanitize(const Solution& solution, std::span<const std::string> inputs,
                                   const hunt::Terms& terms) {
    const auto& sanitized = solution.sanitized.get();
    return sanitized ? diagnose::sanitize(*sanitized, inputs, terms.limits()) : diagnose::SanitizerReport();
}

} // namespace

Notes hints_for(hunt::Worker& worker, const hunt::Terms& terms, const Solution& solution, const hunt::Shrunk& failure) {
    const judge::Problem& problem = worker.setup.problem;
    const Trial& trial = failure.counterexample.trial;
    Notes hints;
    run::until_interrupted([&] {
        if (!trial.run.broke_a_limit()) add(hints, sanitize(solution, {&trial.input, 1}, terms).fault);
    });
    add(hints, diagnose::failure(solution.program, trial, failure.counterexample.unsteady, terms.limits()));
    run::until_interrupted([&] {
        if (problem.has_built_in_answers() && problem.spec->text == problem.built_in->file("input.spec"))
            add(hints, diagnose::known_mistake(*problem.built_in, trial,
                                               [&] { return hunt::other_failures(worker, terms, failure); }));
    });
    return one_for_each_cause(hints);
}

Notes hidden_faults(const Solution& solution, const hunt::Findings& found) {
    std::vector<std::string> inputs = found.examples;
    if (found.largest.size() > 1000) inputs.push_back(found.largest);
    const auto report = sanitize(solution, inputs, found.terms);
    if (!report.fault) return {};
    return {Note("hidden-fault", visible_head(inputs[report.input], 60)), *report.fault};
}

} // namespace puri::check
