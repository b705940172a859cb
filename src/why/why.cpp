#include "why/why.hpp"

#include "hunt/shrink/neighbours.hpp"
#include "languages/build.hpp"
#include "languages/family.hpp"
#include "process/interrupt.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "why/edit_search.hpp"
#include "why/growth.hpp"
#include "why/in_common.hpp"
#include "why/ranking.hpp"

#include <algorithm>

namespace puri::why {
namespace {

using judge::Verdict;

constexpr double locating_seconds = 25;

/// A failure, and all that is known about it.
struct Case {
    const run::Program& solution;
    const hunt::Terms& terms;
    const judge::Trial& counterexample;
    std::optional<spec::Recipe> recipe; ///< Of the input that failed first.
    const Notes& hints;
    const MetInputs& met;
    bool confines_edits = true;
    Verifier verifier;
};

bool is_slow(const judge::Trial& failure) {
    return failure.is_tle_or_mle() || failure.verdict == Verdict::output_limit;
}

bool needs_its_size(const judge::Trial& failure) {
    return failure.is_tle_or_mle() && !is_short(failure);
}

/// False if the traced copy has not compiled.
bool trace_all(const hunt::Workers& workers, const Case& failure,
               const std::variant<run::Program, run::CompileError>& built, Evidence& evidence) {
    constexpr double most_seconds = 1;
    const auto* program = std::get_if<run::Program>(&built);
    if (program == nullptr) return false;
    std::vector<run::Runner> runners;
    while (runners.size() < workers.size()) {
        runners.emplace_back(*program).trust_warm_starts();
        runners.back().heading = run::heading_for(is_slow(failure.counterexample) ? 0 : 1, 0);
    }
    run::Limits limits = workers.first().in_time(failure.terms.limits());
    limits.cpu_seconds = failure.counterexample.verdict == Verdict::runtime_error ? 3 * most_seconds : most_seconds;
    const hunt::Stopwatch watch(workers.first().setup.clock);
    for (auto* witnesses : {&evidence.failures, &evidence.passes})
        witnesses->resize(workers.share_out(witnesses->size(), [&](const hunt::Worker& worker, std::size_t i) {
            Witness& witness = (*witnesses)[i];
            const run::Result result = runners[worker.index].run(witness.trial.input, limits);
            witness.trace = run::trace_in(result);
            witness.is_partial = result.ending == run::Ending::cpu_limit && !witness.trial.is_tle_or_mle();
            return watch.seconds() < (witnesses == &evidence.failures ? 1 : 2) * most_seconds || i < 3;
        }));
    return true;
}

Notes values_at_crash(const run::Outline& outline, const run::Trace& trace, const Notes& hints) {
    const auto quoted = [&](const run::Trace::Value& value) {
        return visible_head(outline.text(std::min(value.begin, outline.text().size()), value.end), 40);
    };
    Notes notes;
    if (const auto& index = trace.index)
        add(notes, Note("index-value", quoted(*index), index->index, index->length).at(outline.line_at(index->begin)));
    if (const auto& divisor = trace.divisor)
        add(notes, Note("zero-divisor", quoted(*divisor)).at(outline.line_at(divisor->begin)));
    constexpr std::int64_t fills_memory = 100'000;
    if (trace.depth > fills_memory || (trace.depth > 0 && any_is_about(hints, notes::stack_overflow)))
        add(notes, Note("call-depth", trace.depth));
    return notes;
}

/// A line that is quick each time needs no remedy, however often it runs.
std::optional<Note> remedy_for(const run::Outline& outline, const run::Family& family, const run::Trace& trace) {
    const double quick_seconds = family.traits.seconds_per_statement;
    const auto slowest = std::ranges::max_element(trace.seconds, {}, [](const auto& each) { return each.second; });
    if (slowest == trace.seconds.end() || !trace.visits.contains(slowest->first) ||
        slowest->second < quick_seconds * static_cast<double>(trace.visits.at(slowest->first)))
        return std::nullopt;
    const auto remedy = family.dialect()->remedy(outline, slowest->first);
    return remedy ? std::optional(remedy->at(slowest->first)) : std::nullopt;
}

/// Only those on lines that the counterexample runs can mend it. Cheap edits on suspect lines come first.
std::vector<Proposal> proposals_for(const run::Outline& outline, const run::Dialect& dialect, const hunt::Setup& setup,
                                    const Witness& counterexample, const Ranking& ranking) {
    constexpr double cost_of_suspicion = 2;
    // No trace tells about the types and sizes outside functions. They are seldom at fault on a few small numbers.
    const auto words = split_words(counterexample.trial.input);
    const bool is_tiny =
        words.size() < 30 && std::ranges::all_of(words, [](std::string_view word) { return word.size() < 3; });
    const double usual_suspicion = is_tiny ? -0.3 : 0.7;
    const bool was_followed = is_short(counterexample.trial) && !counterexample.is_partial;
    auto proposals = propose_edits(outline, dialect.spelling, setup.constants, [&](std::size_t line) {
        return line == 0 || !was_followed || counterexample.runs(line);
    });
    std::ranges::sort(proposals, {}, [&](const Proposal& each) {
        const double suspicion = each.runs_with == 0 ? usual_suspicion + ranking.suspicion_of(each.line)
                                                     : ranking.suspicion_of(each.runs_with);
        return std::tuple(each.cost - cost_of_suspicion * suspicion, each.edit.begin, std::string_view(each.edit.text));
    });
    return proposals;
}

Notes try_edits(const hunt::Workers& workers, const Case& failure, const run::Outline& outline, Evidence evidence,
                Ranking& ranking) {
    const hunt::Setup& setup = workers.first().setup;
    constexpr std::size_t telling_edits = 100;
    // With no answers to hold it to, any edit that stops the program early would pass.
    if (std::ranges::none_of(failure.met.all(), [](const judge::Trial* trial) { return trial->output_was_checked(); }))
        return {};
    // An edit's fresh hunt will need them, and a core is idle while the edits compile.
    [[maybe_unused]] const auto generators = run::in_background([&] { workers.first().programs.build_generators(); });
    run::Source source = source_as_built(failure.solution);
    source.confined = failure.confines_edits;
    const run::Dialect& dialect = *failure.solution.language.family->dialect();
    const auto proposals = proposals_for(outline, dialect, setup, evidence.failures.front(), ranking);
    const EditSearch search = search_edits(workers, failure.terms.limits(), source, outline, proposals,
                                           std::move(evidence), failure.verifier);
    ranking.add_edits(search.helpful);
    if (std::ranges::any_of(search.helpful, &TriedEdit::is_verified)) return {};
    const bool one_looks_right = std::ranges::any_of(search.helpful, [](const TriedEdit& edit) {
        return edit.effect.is_complete() &&
               (!edit.verification || !edit.verification->failure || edit.verification->failure->is_tle_or_mle());
    });
    if (search.cut_short || one_looks_right) return {Note("edit-unconfirmed")};
    Notes notes;
    if (search.tried < std::min(telling_edits, proposals.size() / 2))
        add(notes, Note("lines-cut",
                        say("only {} of {} edits could be tried in the time",
                            "시간이 모자라 {1}가지 수정 중 {0}가지만 시도했습니다", search.tried, proposals.size())));
    else if (failure.counterexample.verdict == Verdict::wrong_answer)
        add(notes, Note("no-small-edit", search.tried));
    add(notes, what_failures_share(setup.format.spec, failure.met.all()));
    return notes;
}

/// Some hints tell that the right thing was worked out, and then held or printed in the wrong way.
void name_printing_lines(const run::Program& solution, const Notes& hints, Ranking& ranking) {
    if (!any_is_about(hints, notes::spacing | notes::spelling | notes::wrapped_number)) return;
    const auto printers = split_words("cout printf puts putchar print println write");
    const run::Code code(*solution.text, solution.language.family->traits.quoting);
    const auto& tokens = code.tokens();
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at)
        if (std::ranges::count(printers, tokens[at]) > 0 && tokens[at + 1] != ".")
            ranking.add_named(code.line_at(code.offset_of(tokens[at])), Note("prints-it"));
}

/// The workers are busy until `neighbours` is ready.
void examine(const hunt::Workers& workers, const Case& failure, const run::Outline& outline,
             std::future<void> neighbours, Ranking& ranking, Notes& notes) {
    const judge::Trial& counterexample = failure.counterexample;
    const run::Dialect& dialect = *failure.solution.language.family->dialect();
    const auto placed = std::ranges::find_if(failure.hints, [](const Note& hint) { return hint.line.has_value(); });
    const std::size_t named_line = placed == failure.hints.end() ? 0 : *placed->line;
    if (named_line > 0) ranking.add_named(named_line, Note("named-by-hint"));
    if (named_line == 0) name_printing_lines(failure.solution, failure.hints, ranking);
    // This is the solution's own code, so it is confined only if the solution is.
    const auto traced =
        run::build_rewritten(altered(source_as_built(failure.solution), dialect.traced(outline, named_line)));
    neighbours.get();
    Evidence evidence =
        needs_its_size(counterexample) ? Evidence{{{counterexample}}} : evidence_among(failure.met, counterexample);
    if (!trace_all(workers, failure, traced, evidence))
        add(notes, Note("lines-cut", say("the copy that reports its lines does not compile",
                                         "실행되는 줄을 기록하는 사본이 컴파일되지 않습니다")));
    const run::Trace& trace = evidence.failures.front().trace;
    add(notes, values_at_crash(outline, trace, failure.hints));
    if (is_slow(counterexample)) {
        ranking.add_time(trace);
        add(notes, remedy_for(outline, *failure.solution.language.family, trace));
    }
    if (counterexample.verdict == Verdict::time_limit)
        add(notes, growth_of_time(workers.first(), failure.terms, failure.recipe));
    if (needs_its_size(counterexample) && !trace.seconds.empty()) return;
    ranking.add_coverage(evidence);
    if (!needs_its_size(counterexample)) add(notes, try_edits(workers, failure, outline, std::move(evidence), ranking));
}

} // namespace

void Notebook::ran(const judge::Trial& trial) {
    met.add(trial);
    next_.ran(trial);
}

void Notebook::built(const run::Program& solution) {
    next_.built(solution);
    if (solution.language.family->dialect() == nullptr) return;
    outline_rows = run::in_background([solution] {
        if (solution.text->size() > run::most_outlined_bytes)
            throw Error(say("it is longer than {}", "파일이 {}보다 깁니다", size_text(run::most_outlined_bytes)));
        return run::parse(altered(source_as_built(solution), *solution.text));
    });
}

Location find_lines(check::PreparedProblem& problem, const check::Outcome& outcome, const check::Effort& effort,
                    bool confines_edits, std::stop_token stop, Notebook& notebook) {
    const run::Program& solution = *outcome.solution;
    if (!notebook.outline_rows.valid())
        return {.notes = {Note("lines-not-supported", visible(solution.language.name))}};

    // Lines are compared, and edits tried, one call at a time.
    if (!outcome.counterexample->trial.earlier.empty()) return {};

    const run::StopScope scope(std::move(stop));
    const hunt::Clock clock;
    const hunt::StoppedClock stopped;
    const bool is_timed = effort.hunt->seconds.has_value();
    const check::Team team =
        problem.team_for(solution, effort, is_timed ? clock : static_cast<const hunt::Clock&>(stopped), notebook);
    const hunt::Stopwatch watch(clock);
    const double deadline = is_timed ? clock.now() + locating_seconds : run::never;
    const hunt::Workers workers = team.workers.until(deadline);
    const Case failure{solution,
                       outcome.terms,
                       outcome.counterexample->trial,
                       outcome.recipe,
                       outcome.hints,
                       notebook.met,
                       confines_edits,
                       {problem, effort, notebook.met, deadline}};
    notebook.progressed({hunt::Progress::Stage::tracing});
    Location location{*solution.text};
    std::optional<run::Outline> outline;
    std::optional<Ranking> ranking;
    try {
        auto neighbours = run::in_background([&] {
            if (!needs_its_size(failure.counterexample))
                hunt::try_neighbours(workers, failure.terms, failure.counterexample);
        });
        ranking.emplace(outline.emplace(*solution.text, notebook.outline_rows.get()));
        examine(workers, failure, *outline, std::move(neighbours), *ranking, location.notes);
    } catch (const run::Interrupted&) {
        if (!run::interrupted()) add(location.notes, Note("lines-cut", say("time ran out", "시간이 다 되었습니다")));
    } catch (const Error& error) {
        add(location.notes, Note("lines-cut", describe(error)));
    }
    if (ranking) location.suspects = ranking->suspects();
    location.seconds = watch.seconds();
    return location;
}

} // namespace puri::why
