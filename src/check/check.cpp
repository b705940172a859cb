// The course of one check.
#include "check/caveats.hpp"
#include "check/diagnosis.hpp"
#include "check/prepared_problem.hpp"
#include "check/unreached.hpp"
#include "functions/call_channel.hpp"
#include "hints/hints.hpp"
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

/// The source as the problem's judge would build it, and as it is saved now.
run::Source as_judged(const judge::Problem& problem, run::Source source) {
    if (source.altered) return source; // An edited copy of a source that is set up already.
    source = run::with_snapshot(std::move(source));
    source.macros = problem.macros;
    if (!problem.constants.empty() &&
        fs::canonical(source.file).native().starts_with(fs::canonical(problem.name).native() + "/submissions/"))
        source.replacements = problem.constants;
    return judge::connected(problem, std::move(source), judge::Role::solution);
}

/// A program that could not be built from its snapshot may have run in two versions.
void expect_unchanged(const run::Program& solution) {
    const run::Source& source = solution.source;
    if (solution.reads_source && !source.altered && read_bytes(source.file) != *source.snapshot)
        throw Error(
            say("{} was saved during the check", "검사하는 동안 {} 파일이 바뀌었습니다", visible(source.file.native())),
            say("run the check again", "다시 실행하세요"));
}

hunt::Terms terms_for(const judge::Problem& problem, const run::Program& solution, double deadline) {
    return {judge::until(deadline, problem.limits), judge::allowance_for(problem, solution.language),
            problem.time_multiplier.has_value()};
}

/// Slow saved tests leave time for a hunt, if there is one.
hunt::Findings hunt_for_failure(const hunt::Workers& workers, const hunt::Terms& terms, const Effort& effort,
                                double extra, double deadline) {
    const hunt::Setup& setup = workers.first().setup;
    const std::optional<double> budget = effort.hunt->seconds;
    const bool can_hunt = budget && (setup.format.spec || setup.format.has_generator) && effort.given.known.empty();
    const double for_tests = can_hunt ? std::min(deadline, setup.clock.now() + std::max(extra, *budget)) : deadline;
    hunt::Findings given = hunt::run_given(workers.until(for_tests), terms, effort.given);
    return hunt::search(workers.until(deadline), *effort.hunt, std::move(given));
}

/// Puts a failure into the user's terms. A trace names the copy that was built, and a click on that would open the
/// wrong file.
void prepare_for_report(judge::Trial& trial, const run::Program& solution) {
    const run::Source& source = solution.source;
    if (source.channel && trial.failed()) trial.call = source.channel->call_for(trial.input);
    trial.binding = functions::binding_of(source.channel);
    for (const std::string& input : trial.earlier) trial.earlier_calls.push_back(source.channel->call_for(input));
    trial.run.errors =
        filled(trial.run.errors, {{*solution.folders.front() / "source" / solution.traced_name, source.file}});
}

void add_failure(Outcome& outcome, const hunt::Worker& worker, const hunt::Findings& found,
                 const Sanitized& sanitized) {
    const bool has_hunted = !outcome.cases;
    const hunt::Shrunk shrunk = has_hunted ? hunt::shrink(worker, found.terms, *found.counterexample, found.examples)
                                           : hunt::Shrunk{*found.counterexample};
    const judge::Trial& trial = shrunk.counterexample.trial;
    run::until_interrupted([&] { worker.references.expect_sound(trial); });
    outcome.verdict = trial.reported_verdict();
    outcome.recipe = found.counterexample->trial.recipe;
    outcome.counterexample = shrunk.counterexample;
    if (trial.shrunk && worker.setup.format.may_hide_promises()) outcome.unshrunk = found.counterexample->trial;
    prepare_for_report(outcome.counterexample->trial, *outcome.solution);
    worker.setup.events.found(outcome.counterexample->trial);

    if (const auto& doubt = trial.trust.doubt)
        add(doubt->row->kind == notes::Kind::hint ? outcome.hints : outcome.warnings, doubt);
    if (shrunk.cut_short && !run::interrupted()) add(outcome.warnings, Note("shrinking-cut"));
    if (trial.verdict == judge::Verdict::wrong_answer) add(outcome.warnings, hints::other_order(trial));
    if (!outcome.is_sure_failure()) return;

    const judge::Problem& problem = worker.setup.problem;
    worker.setup.events.progressed({hunt::Progress::Stage::diagnosing});
    run::until_interrupted([&] {
        add(outcome.hints, hints_for(*outcome.solution, sanitized, shrunk.counterexample, found.terms));
        if (!has_hunted || !problem.has_built_in_answers()) return;
        outcome.explanation = problem.built_in->explain(trial.input);
        add(outcome.hints, known_mistake(worker.until(run::never), found.terms, shrunk));
    });
    outcome.hints = one_for_each_cause(outcome.hints);
    // No attack works on a short input. If the failure shrank that far, it has another cause.
    constexpr std::size_t least_attack_bytes = 1000;
    if (outcome.recipe && trial.input.size() > least_attack_bytes)
        add(outcome.hints, hunt::about(outcome.recipe->attack, trial.verdict));
}

void add_pass(Outcome& outcome, const hunt::Worker& worker, const hunt::Findings& found, const Sanitized& sanitized,
              InstrumentedBuilds& instrumented) {
    if (run::interrupted()) return;
    expect_enough(worker.setup, outcome);
    if (outcome.cases) return;
    worker.setup.events.progressed({hunt::Progress::Stage::diagnosing});
    if (const auto answer = found.usual_answer()) add(outcome.hints, hints::same_answer(*answer));
    run::until_interrupted([&] {
        add_once(outcome.warnings, hunt::about_sizes(worker, found));
        if (found.tally.cut_short) return;
        add(outcome.warnings, hidden_faults(sanitized, found));
        add(outcome.warnings, unreached_lines(worker, instrumented, found));
    });
}

} // namespace

Outcome PreparedProblem::build_and_judge(const run::Source& given, const Effort& effort, EventSink& events) {
    const hunt::Stopwatch watch(clock_);
    events.progressed({});
    // A mistake in the spec should not wait for the compilers.
    const Notes about_spec = spec::quicker_ways(judge::spec_of(problem_));
    if (effort.hunt && !built_) judge::limit_to_saved_tests_if_needed(problem_, given);
    const run::Source source = as_judged(problem_, given);
    auto building = run::in_background([&] {
        auto built = run::build(source);
        if (const auto* program = std::get_if<run::Program>(&built)) events.built(*program);
        return built;
    });
    const Sanitized sanitized =
        effort.hunt && !effort.is_brief ? run::in_background(run::build_sanitized, source) : Sanitized();
    prepare(source.file, effort);

    Outcome outcome{
        .format = built_->format.origin, .unread = built_->format.account.unread, .warnings = built_->warnings};
    if (effort.hunt) add(outcome.warnings, about_spec);
    const auto compiled = building.get();
    if (const auto* error = std::get_if<run::CompileError>(&compiled)) {
        outcome.verdict = judge::Verdict::compile_error;
        outcome.compile_log = error->log;
        outcome.hints = hints::compile_error(given, *error);
        return outcome;
    }
    const run::Program& solution = outcome.solution.emplace(std::get<run::Program>(compiled));
    Team team = team_for(solution, effort, clock_, events);

    const hunt::Terms terms = terms_for(problem_, solution, effort.deadline);
    const double extra = std::max(extra_seconds - watch.seconds(), least_extra_seconds) - closing_seconds;
    const double budget = effort.hunt ? effort.hunt->seconds.value_or(run::never) : run::never;
    const double deadline = std::min(effort.deadline, clock_.now() + budget + extra);
    const hunt::Findings found = effort.hunt
                                     ? hunt_for_failure(team.workers, terms, effort, extra, deadline)
                                     : hunt::run_every_test(team.workers.first(), terms, outcome.cases.emplace());
    outcome.terms = found.terms;
    outcome.tally = found.tally;
    if (built_->reference) outcome.reference = built_->reference->program.source.file;
    if (built_->reference) outcome.saved_answers = built_->reference->saved_answers;
    add(outcome.warnings, found.warnings);
    if (effort.is_brief) {
        outcome.counterexample = found.counterexample;
        if (found.counterexample) outcome.verdict = found.counterexample->trial.reported_verdict();
        return outcome;
    }

    const hunt::Worker worker = team.workers.first().until(deadline + found.building_seconds);
    if (found.counterexample) {
        team.instrumented.abandon();
        add_failure(outcome, worker, found, sanitized);
    } else {
        add_pass(outcome, worker, found, sanitized, team.instrumented);
    }
    for (const Note& caveat : caveats(team.setup, outcome)) add_once(outcome.warnings, caveat);
    if (outcome.cases)
        for (judge::Trial& each : *outcome.cases) prepare_for_report(each, solution);
    expect_unchanged(solution);
    return outcome;
}

Outcome PreparedProblem::check(const run::Source& source, const Effort& effort, std::stop_token stop,
                               EventSink& events) {
    const run::StopScope scope(std::move(stop));
    const hunt::Stopwatch watch(clock_);
    Outcome outcome;
    run::until_interrupted([&] { outcome = build_and_judge(source, effort, events); });
    outcome.source = source.file;
    outcome.problem = problem_.name;
    outcome.seed = effort.seed;
    outcome.warnings.insert(outcome.warnings.begin(), problem_.warnings.begin(), problem_.warnings.end());
    if (!effort.hunt && !outcome.cases) outcome.cases.emplace();
    outcome.interrupted = run::interrupted();
    if (outcome.interrupted) add(outcome.warnings, Note("interrupted"));
    outcome.seconds = watch.seconds();
    return outcome;
}

} // namespace puri::check
