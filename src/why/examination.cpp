#include "why/examination.hpp"

#include "build/dependencies.hpp"
#include "hunt/shrink/neighbours.hpp"
#include "languages/build.hpp"
#include "languages/family.hpp"
#include "process/channels/channel.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"
#include "why/counterparts.hpp"
#include "why/edit_search.hpp"
#include "why/endless_loop.hpp"
#include "why/growth.hpp"
#include "why/in_common.hpp"
#include "why/other_inputs.hpp"
#include "why/ranking.hpp"
#include "why/steps_to_failure.hpp"

#include <algorithm>
#include <utility>

namespace puri::why {
namespace {

using judge::Verdict;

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
        runners.back().heading = run::heading_for(std::array{is_slow(failure.counterexample) ? 0UL : 1UL}, 0);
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

/// Only those on lines that a failure runs can mend it. Cheap edits on suspect lines come first.
std::vector<Proposal> proposals_for(const run::Outline& outline, const run::Dialect& dialect, const hunt::Setup& setup,
                                    const Evidence& evidence, const Ranking& ranking) {
    constexpr double cost_of_suspicion = 2;
    const Witness& counterexample = evidence.failures.front();
    // No trace tells about the types and sizes outside functions. They are seldom at fault on a few small numbers.
    const double usual_suspicion = is_tiny(counterexample.trial) ? -0.3 : 0.7;
    const bool was_followed = is_short(counterexample.trial) && !counterexample.is_partial;
    const auto is_wanted = [&](std::size_t line) {
        return line == 0 || !was_followed ||
               std::ranges::any_of(evidence.failures, [&](const Witness& failure) { return failure.runs(line); });
    };
    auto proposals = propose_edits(outline, dialect.spelling, ingredients_of(setup.constants, evidence), is_wanted);
    for (Proposal& each : proposals) {
        double suspicion = each.runs_with.empty() ? usual_suspicion + ranking.suspicion_of(each.line) : 0;
        for (const std::size_t line : each.runs_with) suspicion = std::max(suspicion, ranking.suspicion_of(line));
        each.rank = each.cost - cost_of_suspicion * suspicion;
    }
    std::ranges::stable_sort(proposals, {}, &Proposal::rank);
    return proposals;
}

/// The solution's source, set up as its edited copies are to run. In the sandbox they may read what the solution has
/// been seen to need, unless that was in the sandbox too: then its word would not do.
run::Source source_for_edits(const Case& failure, const run::Trace& trace) {
    run::Source source = source_as_built(failure.solution);
    if (!std::exchange(source.confined, failure.wishes.confines_edits)) {
        source.needed = run::dependencies_of(failure.solution.folders.front());
        std::erase_if(source.needed, [](const fs::path& file) {
            return file.native().starts_with("/usr/") || !fs::is_regular_file(file);
        });
        source.needed.insert(source.needed.end(), trace.module_folders.begin(), trace.module_folders.end());
    }
    return source;
}

/// Looks at a failure from each side in turn, and notes what it finds.
class Examination {
public:
    Examination(const hunt::Workers& workers, const Case& failure, const run::Outline& outline, Location& location)
        : workers_(workers), failure_(failure), outline_(outline), location_(location), ranking_(outline) {}

    /// The workers are busy until `neighbours` is ready.
    void trace(std::future<void> neighbours) {
        const auto placed =
            std::ranges::find_if(failure_.hints, [](const Note& hint) { return hint.line.has_value(); });
        const std::size_t named_line = placed == failure_.hints.end() ? 0 : *placed->line;
        if (named_line > 0) ranking_.add_named(Note("named-by-hint").at(named_line));
        // This is the solution's own code, so it is confined only if the solution is.
        const auto traced =
            run::build_rewritten(altered(source_as_built(failure_.solution), dialect().traced(outline_, named_line)));
        neighbours.get();
        evidence_ = needs_its_size(counterexample()) ? Evidence{{{counterexample()}}}
                                                     : evidence_among(failure_.met, counterexample());
        if (!trace_all(workers_, failure_, traced, evidence_))
            add(location_.notes, Note("lines-cut", say("the copy that reports its lines does not compile",
                                                       "실행되는 줄을 기록하는 사본이 컴파일되지 않습니다")));
        add(location_.notes, values_at_crash(outline_, first_trace(), failure_.hints));
        if (!needs_its_size(counterexample()) || first_trace().seconds.empty()) ranking_.add_coverage(evidence_);
    }

    void explain_slowness() {
        if (const auto loop = find_endless_loop()) {
            add(location_.notes, loop);
            ranking_.add_named(Note("named-by-hint").at(loop->line));
            return;
        }
        ranking_.add_time(first_trace());
        add(location_.notes, remedy_for(outline_, *failure_.solution.language.family, first_trace()));
        if (counterexample().verdict == Verdict::time_limit)
            add(location_.notes, growth_of_time(workers_.first(), failure_.terms, failure_.recipe));
    }

    void try_edits() {
        constexpr std::size_t telling_edits = 100;
        // With no answers to hold it to, any edit that stops the program early would pass.
        if (std::ranges::none_of(failure_.met.all(), &judge::Trial::output_was_checked)) return;
        // An edit's fresh hunt will need them, and a core is idle while the edits compile.
        [[maybe_unused]] const auto generators =
            run::in_background([&] { workers_.first().programs.build_generators(); });
        const auto proposals = proposals_for(outline_, dialect(), workers_.first().setup, evidence_, ranking_);
        search_ = search_edits(workers_, failure_.terms.limits(), source_for_edits(failure_, first_trace()), outline_,
                               proposals, evidence_, failure_.verifier);
        location_.repair = search_.repair;
        ranking_.add_edits(search_.helpful);
        if (search_.is_unconfirmed)
            add(location_.notes, Note("edit-unconfirmed"));
        else if (search_.repair.empty() && search_.tried < std::min(telling_edits, proposals.size() / 2))
            add(location_.notes, Note("lines-cut", say("only {} of {} edits could be tried in the time",
                                                       "시간이 모자라 {1}가지 수정 중 {0}가지만 시도했습니다",
                                                       search_.tried, proposals.size())));
    }

    /// What the counterexample's own run tells, where there is no repair.
    void follow_steps(const steps::Walkthrough& walk) {
        constexpr double most_seconds = 2.5;
        ranking_.add_slice(walk);
        if (!walk.wrong) return;
        // Some hints tell that the right thing was worked out, and then held or printed in the wrong way.
        if (any_is_about(failure_.hints, notes::spacing | notes::spelling | notes::wrapped_number))
            ranking_.add_named(Note("prints-it").at(walk.run.line_of(walk.wrong->step)));
        if (failure_.reference == nullptr) return;
        if (const auto note = first_difference_from(*failure_.reference, failure_.solution, evidence_, walk.run,
                                                    deadline_in(most_seconds)))
            ranking_.add_counterpart(*note);
    }

    void add_parting(steps::Walkthrough& walk) const {
        walk.parting = parting_from(walk, source_for_edits(failure_, first_trace()), search_.repair, counterexample());
    }

    void add_other_inputs() {
        const hunt::Setup& setup = workers_.first().setup;
        location_.nearest_pass = nearest_pass(failure_.met, counterexample(), setup.format);
        auto other = search_.other_failure;
        if (search_.repair.empty()) {
            add(location_.notes, what_failures_share(setup.format.spec, failure_.met.all()));
            if (!other) other = failure_of_another_kind(failure_.met, counterexample());
        }
        if (other) location_.other_failure = confirmed(workers_, failure_.terms, *other);
        for (auto* trial : {&location_.nearest_pass, &location_.other_failure})
            if (*trial && failure_.solution.channel)
                (*trial)->call = failure_.solution.channel->call_for((*trial)->input);
    }

    std::vector<Suspect> suspects() const {
        const std::vector<NewLine>& repair = search_.repair;
        if (repair.empty()) return ranking_.suspects();
        const Note reason = repair.size() == 1 ? Note("edit-passes", search_.verified_inputs)
                                               : Note("edits-pass", repair.size(), search_.verified_inputs);
        std::vector<Suspect> suspects;
        for (const NewLine& each : std::span(repair).first(std::min(repair.size(), Location::most_suspects)))
            suspects.push_back({each.line, std::string(outline_.line(each.line)), reason});
        return suspects;
    }

private:
    const judge::Trial& counterexample() const { return failure_.counterexample; }
    const run::Dialect& dialect() const { return *failure_.solution.language.family->dialect(); }
    const run::Trace& first_trace() const { return evidence_.failures.front().trace; }

    double deadline_in(double seconds) const {
        return workers_.first().has_deadline() ? run::now() + std::min(seconds, workers_.first().seconds_left())
                                               : run::never;
    }

    std::optional<Note> find_endless_loop() const try {
        constexpr double most_seconds = 8;
        if (!is_short(counterexample()) || counterexample().run.dialogue) return std::nullopt;
        const std::string& input = counterexample().input;
        return endless_loop(outline_, steps::record(failure_.solution, input, "", deadline_in(most_seconds)),
                            input.size(), workers_.first().setup.constants.numbers);
    } catch (const Error&) {
        return std::nullopt;
    } catch (const run::OutOfTime&) {
        return std::nullopt;
    }

    const hunt::Workers& workers_;
    const Case& failure_;
    const run::Outline& outline_;
    Location& location_;
    Ranking ranking_;
    Evidence evidence_;
    EditSearch search_;
};

/// Does one part of the work. If that is stopped, it notes why, and the later parts may still have something to tell.
template <class Work>
bool attempt(Notes& notes, Work work) try {
    work();
    return true;
} catch (const run::Interrupted&) {
    if (!run::interrupted()) add_once(notes, Note("lines-cut", say("time ran out", "시간이 다 되었습니다")));
    return false;
} catch (const Error& error) {
    add_once(notes, Note("lines-cut", describe(error)));
    return false;
}

} // namespace

Location examine(const hunt::Workers& workers, const Case& failure) {
    Location location{*failure.solution.text};
    std::optional<run::Outline> outline;
    std::optional<Examination> examination;
    const bool is_traced = attempt(location.notes, [&] {
        auto neighbours = run::in_background([&] {
            if (!needs_its_size(failure.counterexample))
                hunt::try_neighbours(workers, failure.terms, failure.counterexample);
        });
        outline.emplace(location.source, failure.outline_rows.get());
        examination.emplace(workers, failure, *outline, location).trace(std::move(neighbours));
    });
    if (is_traced) {
        auto walk =
            run::in_background(steps_to_failure, failure.solution, failure.counterexample, failure.verifier.deadline);
        if (is_slow(failure.counterexample)) attempt(location.notes, [&] { examination->explain_slowness(); });
        if (!needs_its_size(failure.counterexample)) attempt(location.notes, [&] { examination->try_edits(); });
        location.walk = walk.get();
        attempt(location.notes, [&] {
            if (location.walk && location.repair.empty()) examination->follow_steps(*location.walk);
            if (location.walk && !location.repair.empty() && failure.wishes.shows_parting)
                examination->add_parting(*location.walk);
            examination->add_other_inputs();
        });
    }
    if (examination) location.suspects = examination->suspects();
    if (is_traced && location.suspects.empty() && !run::interrupted()) add(location.notes, Note("no-suspect"));
    return location;
}

} // namespace puri::why
