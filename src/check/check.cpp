#include "check/check.hpp"

#include "check/caveats.hpp"
#include "check/hints.hpp"
#include "check/programs.hpp"
#include "diagnose/diagnose.hpp"
#include "hunt/search/constants.hpp"
#include "judge/trusted.hpp"
#include "run/process/interrupt.hpp"
#include "text/unicode.hpp"

namespace puri::check {
namespace {

hunt::Setup setup_for(const Request& request, const hunt::Clock& clock, spec::Spec spec, const run::Program& solution,
                      const ProblemPrograms& built) {
    const judge::Problem& problem = request.problem;
    const auto most_constants = static_cast<std::size_t>(request.tuning.constants);
    hunt::Setup setup{.problem = problem,
                      .clock = clock,
                      .spec = std::move(spec),
                      .has_validator = !built.validators.working.empty(),
                      .constants = hunt::constants_in(solution, most_constants),
                      .seed = request.seed,
                      .tuning = request.tuning,
                      .progress = request.progress};
    if (problem.has_built_in_answers()) setup.reference = problem.limits;
    if (!built.reference) return setup;
    const run::Program& reference = built.reference->program();
    setup.reference = judge::reference_limits(problem, reference.language.allowance);
    std::ranges::copy(hunt::constants_in(reference, most_constants), std::back_inserter(setup.constants));
    return setup;
}

Outcome of_failure(hunt::Worker& worker, const Solution& solution, const hunt::Findings& found, Outcome outcome) {
    const hunt::Shrunk shrunk = hunt::shrink(worker, found.terms, *found.counterexample, found.examples);
    const judge::Trial& trial = shrunk.counterexample.trial;
    const judge::Problem& problem = worker.setup.problem;
    outcome.verdict = trial.verdict;
    outcome.counterexample = shrunk.counterexample;
    run::until_interrupted([&] {
        hunt::expect_sound_answer(worker, trial);
        worker.setup.progress({hunt::Progress::Stage::diagnosing});
        if (problem.has_built_in_answers()) outcome.explanation = problem.built_in->explain(trial.input);
        outcome.hints = hints_for(worker, found.terms, solution, shrunk);
    });
    return outcome;
}

Outcome of_pass(const hunt::Setup& setup, const Solution& solution, const hunt::Findings& found, Outcome outcome) {
    if (run::interrupted()) return outcome;
    expect_enough(setup, outcome);
    setup.progress({hunt::Progress::Stage::diagnosing});
    if (const auto answer = found.usual_answer())
        add(outcome.hints,
            Note("same-answer", visible_head(answer->substr(0, answer->find_last_not_of("\r\n") + 1), 40)));
    run::until_interrupted([&] { add(outcome.warnings, hidden_faults(solution, found)); });
    return outcome;
}

Outcome build_and_judge(const Request& request, const hunt::Clock& clock) {
    const judge::Problem& problem = request.problem;
    request.progress({});
    const spec::Spec spec = judge::spec_of(problem); // A mistake in it should not wait for the compilers.
    auto building = std::async(std::launch::async, [&] { return run::build(request.solution); });
    const auto sanitized = std::async(std::launch::async, run::build_sanitized, request.solution).share();
    const ProblemPrograms built = build_programs(problem, request.solution.file, request.given.own.has_value());
    Outcome outcome{.warnings = built.warnings};
    const auto plain = building.get();
    if (const auto* error = std::get_if<run::CompileError>(&plain)) {
        outcome.verdict = judge::Verdict::compile_error;
        outcome.compile_log = error->log;
        outcome.hints = diagnose::compile_error(request.solution, *error);
        return outcome;
    }

    const Solution solution{std::get<run::Program>(plain), sanitized};
    const hunt::Setup setup = setup_for(request, clock, spec, solution.plain, built);
    std::vector<std::unique_ptr<hunt::Programs>> programs;
    while (programs.size() < request.workers) programs.push_back(real_programs(problem, built, solution.plain));
    hunt::Workers workers(setup, programs);

    const hunt::Terms terms{problem.limits, solution.plain.language.allowance, problem.time_multiplier.has_value()};
    const hunt::Findings found =
        hunt::search(workers, request.effort, hunt::run_given(workers.first(), terms, request.given));
    outcome.terms = found.terms;
    outcome.tally = found.tally;
    add(outcome.warnings, found.warnings);
    outcome = found.counterexample ? of_failure(workers.first(), solution, found, std::move(outcome))
                                   : of_pass(setup, solution, found, std::move(outcome));
    add(outcome.warnings, caveats(setup, request.effort, outcome));
    return outcome;
}

} // namespace

Outcome check(const Request& request) {
    const hunt::Clock clock;
    const hunt::Stopwatch watch(clock);
    Outcome outcome;
    run::until_interrupted([&] { outcome = build_and_judge(request, clock); });
    outcome.source = request.solution.file;
    outcome.problem = request.problem.name;
    outcome.seed = request.seed;
    outcome.warnings.insert(outcome.warnings.begin(), request.problem.warnings.begin(), request.problem.warnings.end());
    outcome.interrupted = run::interrupted();
    if (outcome.interrupted) add(outcome.warnings, Note("interrupted"));
    outcome.seconds = watch.seconds();
    return outcome;
}

} // namespace puri::check
