#include "why/edit_runs.hpp"

#include "languages/build.hpp"
#include "languages/error_text.hpp"
#include "languages/family.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::why {
namespace {

constexpr std::size_t most_switched = 12'000;
constexpr std::size_t most_alone = 8;

/// Endless loops are common among edits, and each takes all of this.
double enough_for(const judge::Trial& trial, const run::Result& result) {
    constexpr double least_seconds = 0.012;
    if (!is_short(trial)) return 1 + 2 * result.cpu_seconds;
    return least_seconds + (trial.is_tle_or_mle() ? 0 : 3 * result.cpu_seconds);
}

/// Takes out the edits on whose lines a compiler has found fault. False if there are none.
bool drop_refused(std::vector<const run::Edit*>& edits, const run::Switched& switched, std::string_view log,
                  std::string_view file) {
    const auto edit_in = [&](std::string_view row) -> std::optional<std::size_t> {
        const auto line = run::first_line_in(row, file);
        return line && *line < switched.edit_on_line.size() ? std::optional(switched.edit_on_line[*line])
                                                            : std::nullopt;
    };
    // A bad edit in a declaration can take the names after it along, and with them every line that uses those.
    const auto lacks_name = [](std::string_view row) { return contains(row, "was not declared"); };
    const auto rows = split_lines(log);
    const bool lost_names =
        std::ranges::any_of(rows, [&](std::string_view row) { return lacks_name(row) && edit_in(row) == 0U; });
    bool dropped = false;
    for (const std::string_view row : rows) {
        const std::size_t edit = lost_names && lacks_name(row) ? 0 : edit_in(row).value_or(0);
        if (edit > 0 && (contains(row, "error") || contains(row, "required from")))
            dropped |= std::exchange(edits[edit - 1], nullptr) != nullptr;
    }
    return dropped;
}

} // namespace

EditRuns::EditRuns(const hunt::Workers& workers, const run::Limits& limits, run::Source source,
                   const run::Outline& outline, std::span<const Proposal> proposals, Evidence evidence)
    : workers_(workers), limits_(limits), source_(std::move(source)), outline_(outline), proposals_(proposals),
      ways_(proposals.size()) {
    const auto timed = [](Witness& witness) {
        const double seconds = enough_for(witness.trial, witness.trial.run);
        return Timed{std::move(witness), seconds};
    };
    std::ranges::transform(evidence.failures, std::back_inserter(failures_), timed);
    std::ranges::transform(evidence.passes, std::back_inserter(passes_), timed);
    if (const auto switched = build_switched()) {
        while (runners_.size() < workers.size()) runners_.emplace_back(*switched).trust_warm_starts();
        auto passes = those_that_repeat(passes_);
        auto failures = those_that_repeat(failures_);
        // It may read its input too early. And without optimising, undefined behaviour may take another course.
        if (failures.empty() || 2 * passes.size() < passes_.size()) {
            choose_alone(); // Declarations, which cannot be switched, are the usual cure for that.
            std::ranges::replace(ways_, Way::switched, Way::none);
        } else {
            passes_ = std::move(passes);
            failures_ = std::move(failures);
        }
    }
    // An edited program may have far to go on an input that stopped this one at once.
    const double usual = passes_.empty() ? 0 : passes_[passes_.size() / 2].seconds;
    for (Timed& failure : failures_) failure.seconds = std::max(failure.seconds, usual);
    choose_alone();
}

void EditRuns::choose_alone() {
    for (std::size_t index = 0, alone = 0; index < ways_.size() && alone < most_alone; ++index)
        if (ways_[index] == Way::none) ways_[index] = Way::alone, ++alone;
}

std::optional<run::Program> EditRuns::build_switched() {
    constexpr int most_builds = 4;
    std::vector<const run::Edit*> edits;
    for (const Proposal& each : proposals_.first(std::min(proposals_.size(), most_switched)))
        edits.push_back(&each.edit);
    for (int builds = 0; builds < most_builds; ++builds) {
        workers_.first().expect_time();
        const run::Switched switched = run::language_of(source_).family->dialect()->switched(outline_, edits);
        auto built = run::build_rewritten(altered(source_, switched.text));
        if (auto* program = std::get_if<run::Program>(&built)) {
            for (std::size_t index = 0; index < edits.size(); ++index)
                if (edits[index] == nullptr) ways_[index] = Way::refused;
            for (const std::size_t number : switched.held) ways_[number - 1] = Way::switched;
            return std::move(*program);
        }
        // No new edit moves up into the room that this makes.
        edits.resize(switched.held.empty() ? 0 : switched.held.back());
        if (drop_refused(edits, switched, std::get<run::CompileError>(built).log, source_.file.native())) continue;
        // The error is elsewhere, as when Java finds a variable unset. Edits of a whole statement do that.
        for (const run::Edit*& edit : edits)
            if (edit != nullptr &&
                std::ranges::count(outline_.on_line(outline_.line_at(edit->begin), run::Node::Kind::statement),
                                   edit->begin, &run::Node::begin) > 0)
                edit = nullptr;
    }
    return std::nullopt;
}

/// Runs the switched program with no edit, which also tells how long each takes in it.
std::vector<EditRuns::Timed> EditRuns::those_that_repeat(std::vector<Timed> witnesses) {
    workers_.share_out(witnesses.size(), [&](const hunt::Worker& worker, std::size_t i) {
        Timed& timed = witnesses[i];
        const judge::Trial& before = timed.witness.trial;
        timed.seconds *= 10;
        const judge::Trial again = run_on(worker, runners_[worker.index], 0, timed);
        timed.seconds = again.failed() == before.failed() ? enough_for(before, again.run) : 0;
        return true;
    });
    std::erase_if(witnesses, [](const Timed& timed) { return timed.seconds == 0; });
    return witnesses;
}

judge::Trial EditRuns::run_on(const hunt::Worker& worker, run::Runner& runner, std::optional<std::size_t> edit,
                              const Timed& timed) const {
    constexpr double start_seconds = 0.2;
    const judge::Trial& known = timed.witness.trial;
    run::Limits limits = worker.in_time(limits_);
    limits.cpu_seconds = std::min(limits.cpu_seconds, timed.seconds + start_seconds);
    runner.heading = edit ? run::heading_for(*edit, timed.seconds) : "";
    runner.expected = known.expected.value_or("");
    judge::Trial trial{known.input, known.expected, known.test};
    try {
        trial.run = runner.run(known.input, limits);
        trial.verdict = judge::verdict_of(trial.run);
        worker.check_output(trial);
    } catch (const Error&) {
        trial.verdict = judge::Verdict::wrong_answer; // So wrong that the checker or the interactor has failed on it.
    }
    return trial;
}

Effect EditRuns::effect_with(const hunt::Worker& worker, run::Runner& runner, std::optional<std::size_t> edit,
                             std::size_t line) const {
    Effect effect;
    auto pass = passes_.begin();
    const auto is_hopeless = [&] {
        return effect.mended == 0 || effect.failures > 3 * effect.mended + 1 || 3 * effect.broken > effect.passes + 6;
    };
    const auto try_passes = [&](std::size_t count) {
        for (; pass != passes_.end() && effect.passes < count && !is_hopeless(); ++pass) {
            if (line > 0 && !pass->witness.runs(line)) continue;
            ++effect.passes;
            effect.broken += run_on(worker, runner, edit, *pass).failed() ? 1 : 0;
        }
    };
    for (const Timed& failure : failures_) {
        ++effect.failures;
        effect.mended += run_on(worker, runner, edit, failure).failed() ? 0 : 1;
        try_passes(effect.failures);
        if (is_hopeless()) return effect;
    }
    try_passes(effect.is_complete() ? passes_.size() : passes_.size() / 2);
    return effect;
}

Effect EditRuns::effect_of(const hunt::Worker& worker, std::size_t index) {
    const Proposal& proposal = proposals_[index];
    if (ways_[index] == Way::switched)
        return effect_with(worker, runners_[worker.index], index + 1, proposal.runs_with);
    worker.expect_time();
    auto built = run::build(altered(source_, outline_.edited(outline_.root(), proposal.edit)));
    if (std::holds_alternative<run::CompileError>(built)) return {};
    run::Runner runner(std::get<run::Program>(std::move(built)));
    return effect_with(worker, runner, std::nullopt, proposal.runs_with);
}

void EditRuns::add_witness(judge::Trial trial) {
    constexpr double ample_seconds = 0.1;
    const double seconds = ample_seconds + 10 * enough_for(trial, trial.run);
    trial.verdict = judge::Verdict::pass;
    passes_.insert(passes_.begin(), {{std::move(trial)}, seconds});
}

} // namespace puri::why
