#include "check/check.hpp"

#include "check/caveats.hpp"
#include "check/hints.hpp"
#include "check/programs.hpp"
#include "check/unreached.hpp"
#include "check/verify_edit.hpp"
#include "diagnose/diagnose.hpp"
#include "diagnose/why/locate.hpp"
#include "hunt/guide/attacks.hpp"
#include "hunt/search/sizes.hpp"
#include "judge/channels/connect.hpp"
#include "judge/channels/interactor.hpp"
#include "judge/trusted.hpp"
#include "process/channels/channel.hpp"
#include "process/interrupt.hpp"
#include "spec/quicker.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::check {
namespace {

/// What the whole check may take on top of the hunt's budget.
constexpr double extra_seconds = 20;

/// However long the builds take, this much of it is left after them.
constexpr double least_extra_seconds = 12;

/// Of it, this much is kept for the last confirmation and the diagnosis.
constexpr double closing_seconds = 2;

/// What finding the line at fault may take on top of the check.
constexpr double locating_seconds = 25;

/// The source as the problem's judge would build it, and as it is saved now.
run::Source solution_of(const Request& request) {
    run::Source source = run::with_snapshot(request.solution);
    source.macros = request.problem.macros;
    if (!request.problem.constants.empty() &&
        fs::canonical(source.file).native().starts_with(fs::canonical(request.problem.name).native() + "/submissions/"))
        source.replacements = request.problem.constants;
    return judge::connected(request.problem, std::move(source), judge::Role::solution);
}

/// A program that could not be built from its snapshot may have run in two versions.
void expect_unchanged(const run::Program& solution) {
    const run::Source& source = solution.source;
    if (solution.reads_source && read_bytes(source.file) != *source.snapshot)
        throw Error(
            say("{} was saved during the check", "검사하는 동안 {} 파일이 바뀌었습니다", visible(source.file.native())),
            say("run the check again", "다시 실행하세요"));
}

hunt::Setup setup_for(const Request& request, const hunt::Clock& clock, spec::Spec spec, const run::Program& solution,
                      const ProblemPrograms& built) {
    const judge::Problem& problem = request.problem;
    const auto most_constants = static_cast<std::size_t>(request.tuning.constants);
    hunt::Setup setup{.problem = problem,
                      .clock = clock,
                      .spec = std::move(spec),
                      .learned = built.learned ? spec::parse(built.learned->text, built.learned->origin) : nullptr,
                      .learned_in_part = built.learned && built.learned->guessed,
                      .has_validator = !built.validators.working.empty(),
                      .seed = request.seed,
                      .workers = request.workers,
                      .tuning = request.tuning,
                      .progress = request.progress};
    hunt::add_constants(setup.constants, hunt::solution_side, solution, most_constants);
    setup.attacks = hunt::attacks_on(solution, setup.format());
    if (problem.has_built_in_answers()) setup.reference = problem.limits;
    if (!built.reference) return setup;
    const run::Program& reference = built.reference->program;
    setup.reference = judge::reference_limits(problem, reference.language);
    if (setup.learned && problem.published)
        setup.accepted_within = judge::allowance_for(problem, reference.language).added_to(problem.limits);
    hunt::add_constants(setup.constants, hunt::reference_side, reference, most_constants);
    hunt::spare_reference(setup.attacks, reference);
    return setup;
}

/// Sets the deadline: `extra` seconds after the budget. Slow saved tests leave time for a hunt, if there is one.
hunt::Findings find_failure(hunt::Workers& workers, const Request& request, const hunt::Terms& terms, double extra) {
    const hunt::Setup& setup = workers.first().setup;
    const double start = setup.clock.now();
    const double deadline = start + request.effort.seconds.value_or(run::never) + extra;
    const bool hunts = request.effort.seconds && (setup.format() || setup.has_generator());
    workers.set_deadline(hunts ? start + std::max(extra, *request.effort.seconds) : deadline);
    hunt::Findings given = hunt::run_given(workers.first(), terms, request.given);
    workers.set_deadline(deadline);
    return hunt::search(workers, request.effort, std::move(given));
}

Outcome of_failure(hunt::Worker& worker, const Solution& solution, const hunt::Findings& found, Outcome outcome) {
    const hunt::Shrunk shrunk = hunt::shrink(worker, found.terms, *found.counterexample, found.examples);
    const judge::Trial& trial = shrunk.counterexample.trial;
    const judge::Problem& problem = worker.setup.problem;
    outcome.verdict = trial.verdict;
    outcome.counterexample = shrunk.counterexample;
    if (shrunk.cut_short && !run::interrupted()) add(outcome.warnings, Note("shrinking-cut"));
    if (trial.verdict == judge::Verdict::wrong_answer) add(outcome.warnings, diagnose::maybe_right(trial));
    const hunt::Overtime overtime(worker.programs);
    run::until_interrupted([&] {
        hunt::expect_sound_answer(worker, trial);
        worker.setup.progress({hunt::Progress::Stage::diagnosing});
        if (problem.has_built_in_answers()) outcome.explanation = problem.built_in->explain(trial.input);
        outcome.hints = hints_for(worker, found.terms, solution, shrunk);
    });
    // An attack needs its size. A fault that shrinks further is another one.
    if (const auto& recipe = found.counterexample->trial.recipe; recipe && trial.input.size() > 1000)
        add(outcome.hints, hunt::about(recipe->attack, trial.verdict));
    return outcome;
}

diagnose::Location location_of(hunt::Workers& workers, const Request& request, const ProblemPrograms& built,
                               const run::Program& solution, const diagnose::Parsing& parsing,
                               const diagnose::MetInputs& met, const hunt::Findings& found, const Outcome& outcome) {
    const hunt::Setup& setup = workers.first().setup;
    const double deadline = setup.clock.now() + locating_seconds;
    workers.set_deadline(deadline);
    const auto verify = [&](const run::Source& edited) {
        return verify_edit(setup, found.terms, built, edited, met, deadline);
    };
    return diagnose::locate(workers,
                            {solution, parsing, found.terms, outcome.counterexample->trial,
                             found.counterexample->trial.recipe, outcome.hints, met, request.confines_edits, verify});
}

Outcome of_pass(hunt::Worker& worker, const Solution& solution, InstrumentedBuilds& instrumented,
                const hunt::Findings& found, Outcome outcome) {
    const hunt::Setup& setup = worker.setup;
    if (run::interrupted()) return outcome;
    expect_enough(setup, outcome);
    setup.progress({hunt::Progress::Stage::diagnosing});
    if (const auto answer = found.usual_answer()) add(outcome.hints, diagnose::same_answer(*answer));
    run::until_interrupted([&] {
        add_once(outcome.warnings, hunt::about_sizes(worker, found));
        if (found.tally.cut_short) return;
        add(outcome.warnings, hidden_faults(solution, found));
        add(outcome.warnings, unreached_lines(worker, instrumented, found));
    });
    return outcome;
}

Outcome of_compile_error(const Request& request, const run::CompileError& error, Outcome outcome) {
    outcome.verdict = judge::Verdict::compile_error;
    outcome.compile_log = error.log;
    outcome.hints = diagnose::compile_error(request.solution, error);
    return outcome;
}

hunt::Terms terms_for(const judge::Problem& problem, const run::Program& solution) {
    return {problem.limits, judge::allowance_for(problem, solution.language), problem.time_multiplier.has_value()};
}

void add_findings(Outcome& outcome, const hunt::Findings& found, const ProblemPrograms& built,
                  const run::Program& solution) {
    outcome.terms = found.terms;
    outcome.tally = found.tally;
    outcome.build = solution.folders.front();
    if (built.reference) outcome.reference = built.reference->program.source.file;
    if (built.reference) outcome.saved_answers = built.reference->saved_answers;
    add(outcome.warnings, found.warnings);
}

void add_calls(Outcome& outcome, const run::Source& solution) {
    const auto add_call = [&](judge::Trial& trial) {
        if (solution.channel && trial.failed()) trial.call = solution.channel->call_for(trial.input);
    };
    if (outcome.counterexample) add_call(outcome.counterexample->trial);
    if (outcome.cases) std::ranges::for_each(*outcome.cases, add_call);
}

Outcome build_and_judge(const Request& request, const hunt::Clock& clock) {
    const judge::Problem& problem = request.problem;
    request.progress({});
    const spec::Spec spec = judge::spec_of(problem); // A mistake in it should not wait for the compilers.
    const hunt::Stopwatch watch(clock);
    const run::Source source = solution_of(request);
    const auto building = std::async(std::launch::async, run::build, source).share();
    const diagnose::Parsing parsing = request.locates ? diagnose::start_parsing(building) : diagnose::Parsing();
    const auto sanitized = std::async(std::launch::async, run::build_sanitized, source).share();
    const ProblemPrograms built = build_programs(problem, request.solution.file, request.given.own.has_value());
    Outcome outcome{.warnings = built.warnings};
    add(outcome.warnings, spec::quicker_ways(spec));
    const auto& compiled = building.get();
    if (const auto* error = std::get_if<run::CompileError>(&compiled))
        return of_compile_error(request, *error, outcome);

    const Solution solution{std::get<run::Program>(compiled), sanitized};
    hunt::Setup setup = setup_for(request, clock, spec, solution.program, built);
    diagnose::MetInputs met;
    if (request.locates) setup.judged = [&](const judge::Trial& trial) { met.add(trial); };
    auto [instrumented, programs, workers] = RealWorkers(setup, built, solution.program);
    const double extra = std::max(extra_seconds - watch.seconds(), least_extra_seconds) - closing_seconds;
    const hunt::Findings found = find_failure(workers, request, terms_for(problem, solution.program), extra);
    if (found.counterexample) instrumented.abandon();
    add_findings(outcome, found, built, solution.program);
    outcome = found.counterexample ? of_failure(workers.first(), solution, found, std::move(outcome))
                                   : of_pass(workers.first(), solution, instrumented, found, std::move(outcome));
    for (const Note& caveat : caveats(setup, outcome)) add_once(outcome.warnings, caveat);
    add_calls(outcome, source);
    expect_unchanged(solution.program);
    if (request.locates && found.counterexample && !run::interrupted()) {
        outcome.location = location_of(workers, request, built, solution.program, parsing, met, found, outcome);
        add(outcome.hints, outcome.location->notes);
    }
    return outcome;
}

Outcome build_and_test(const Request& request, const hunt::Clock& clock) {
    const judge::Problem& problem = request.problem;
    request.progress({});
    const spec::Spec spec = judge::spec_of(problem);
    auto building = std::async(std::launch::async, run::build, solution_of(request));
    const ProblemPrograms built = build_programs_for_tests(problem, request.solution.file);
    Outcome outcome{.warnings = built.warnings};
    const auto compiled = building.get();
    if (const auto* error = std::get_if<run::CompileError>(&compiled))
        return of_compile_error(request, *error, outcome);

    const auto& solution = std::get<run::Program>(compiled);
    const hunt::Setup setup = setup_for(request, clock, spec, solution, built);
    RealWorkers real(setup, built, solution);
    const hunt::Findings found =
        hunt::run_every_test(real.workers.first(), terms_for(problem, solution), outcome.cases.emplace());
    add_findings(outcome, found, built, solution);
    if (outcome.cases->empty() && !run::interrupted())
        throw NoVerdict(Error(say("no test could be run", "실행할 수 있는 테스트가 없습니다")), outcome.warnings);
    outcome.counterexample = found.counterexample;
    if (found.counterexample) {
        const judge::Trial& first = found.counterexample->trial;
        outcome.verdict = first.verdict;
        outcome.hints = one_for_each_cause(diagnose::failure(solution, first, false, found.terms.limits()));
        if (first.verdict == judge::Verdict::wrong_answer) add(outcome.warnings, diagnose::maybe_right(first));
    }
    add(outcome.warnings, caveats_of_tests(setup, outcome));
    add_calls(outcome, solution.source);
    expect_unchanged(solution);
    return outcome;
}

/// A trace names the copy that was built, and a click on that would open the wrong file.
void name_own_file(Outcome& outcome) {
    if (!outcome.build) return;
    const Replacements paths{{*outcome.build / "source" / outcome.source.filename(), outcome.source}};
    const auto rename = [&](judge::Trial& trial) { trial.run.errors = filled(trial.run.errors, paths); };
    if (outcome.counterexample) rename(outcome.counterexample->trial);
    if (outcome.cases) std::ranges::for_each(*outcome.cases, rename);
}

/// What `judge` has found by its end, or by an interrupt.
Outcome outcome_of(const Request& request, Outcome (*judge)(const Request&, const hunt::Clock&)) {
    const hunt::Clock clock;
    const hunt::Stopwatch watch(clock);
    Outcome outcome;
    run::until_interrupted([&] { outcome = judge(request, clock); });
    outcome.source = request.solution.file;
    name_own_file(outcome);
    outcome.problem = request.problem.name;
    outcome.seed = request.seed;
    outcome.warnings.insert(outcome.warnings.begin(), request.problem.warnings.begin(), request.problem.warnings.end());
    if (request.locates && !outcome.location) outcome.location.emplace();
    outcome.interrupted = run::interrupted();
    if (outcome.interrupted) add(outcome.warnings, Note("interrupted"));
    outcome.seconds = watch.seconds();
    return outcome;
}

} // namespace

Outcome check(const Request& request) {
    Request limited = request;
    judge::limit_to_saved_tests_if_needed(limited.problem, request.solution);
    return outcome_of(limited, build_and_judge);
}

Outcome run_tests(const Request& request) {
    Outcome outcome = outcome_of(request, build_and_test);
    if (!outcome.cases) outcome.cases.emplace();
    return outcome;
}

} // namespace puri::check
