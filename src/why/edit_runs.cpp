#include "why/edit_runs.hpp"

#include "languages/build.hpp"
#include "languages/family.hpp"
#include "text/words.hpp"
#include "why/refusals.hpp"

#include <algorithm>

namespace puri::why {
namespace {

constexpr std::size_t most_switched = 12'000;

/// The share of the words that are the same in both, half by their places and half by their counts.
double likeness(std::string_view expected, std::string_view output) {
    constexpr std::size_t compared_bytes = 2000;
    const std::string first = lower_case(expected.substr(0, compared_bytes));
    const std::string second = lower_case(output.substr(0, compared_bytes));
    auto wanted = split_words(first);
    auto printed = split_words(second);
    std::vector<std::string_view> same;
    for (std::size_t i = 0; i < std::min(wanted.size(), printed.size()); ++i)
        if (wanted[i] == printed[i]) same.push_back(wanted[i]);
    std::ranges::sort(wanted);
    std::ranges::sort(printed);
    std::ranges::set_intersection(wanted, printed, std::back_inserter(same));
    return share(same.size(), 2 * std::max(wanted.size(), printed.size()));
}

bool overlap(const run::Switched::Extent& first, const run::Switched::Extent& second) {
    return first == second || (first.first < second.second && second.first < first.second);
}

} // namespace

Mark EditRuns::Edited::on(const Witness& witness) {
    constexpr double start_seconds = 0.2;
    const judge::Trial& known = witness.trial;
    const double seconds = runs_.seconds_for(known);
    run::Limits limits = worker_.in_time(runs_.limits_);
    limits.cpu_seconds = std::min(limits.cpu_seconds, seconds + start_seconds);
    run::Runner& runner = own_ ? *own_ : *switched_;
    runner.heading = own_ ? "" : run::heading_for(numbers_, seconds);
    runner.expected = known.expected.value_or("");
    judge::Trial trial{known.input, known.expected, known.test};
    try {
        trial.run = runner.run(known.input, limits);
        trial.verdict = judge::verdict_of(trial.run);
        worker_.check_output(trial);
    } catch (const Error&) {
        return {}; // So wrong that the checker or the interactor has failed on it.
    }
    if (trial.failed() && trial.verdict != judge::Verdict::wrong_answer) return {.seconds = trial.run.cpu_seconds};
    return {!trial.failed(), trial.failed() ? 0.15 + 0.5 * likeness(runner.expected, trial.run.output) : 1,
            std::hash<std::string>{}(trial.run.output), trial.run.cpu_seconds};
}

EditRuns::EditRuns(const hunt::Workers& workers, const run::Limits& limits, run::Source source,
                   const run::Outline& outline, std::span<const Proposal> proposals, Evidence evidence)
    : workers_(workers), limits_(limits), source_(std::move(source)), outline_(outline), proposals_(proposals),
      ways_(proposals.size()), witnesses_(std::move(evidence.failures)) {
    constexpr std::size_t most_alone = 8;
    std::ranges::move(evidence.passes, std::back_inserter(witnesses_));
    if (const auto switched = build_switched()) {
        while (runners_.size() < workers.size()) runners_.emplace_back(*switched).trust_warm_starts();
        if (keep_those_that_repeat()) {
            choose_alone(is_tiny(witnesses_.front().trial) ? 2 : most_alone);
            return;
        }
    }
    // It may read its input too early. And without optimising, undefined behaviour may take another course.
    runners_.clear();
    choose_alone(most_alone); // Declarations, which cannot be switched, are the usual cure for that.
    std::ranges::replace(ways_, Way::switched, Way::none);
    choose_alone(most_alone);
    if (!keep_those_that_repeat() && source_.confined)
        throw Error(say("your program does not run in the sandbox as it does outside, so no edit could be tried",
                        "코드가 샌드박스 안에서는 밖에서와 다르게 실행되어 수정을 시도하지 못했습니다"),
                    say("add --no-sandbox", "--no-sandbox를 붙이세요"));
}

void EditRuns::choose_alone(std::size_t most) {
    for (std::size_t index = 0; index < ways_.size() && most > 0; ++index)
        if (ways_[index] == Way::none) ways_[index] = Way::alone, --most;
}

std::optional<run::Program> EditRuns::build_switched() {
    constexpr int most_builds = 6;
    std::vector<const run::Change*> changes;
    for (const Proposal& each : proposals_.first(std::min(proposals_.size(), most_switched)))
        changes.push_back(&each.change);
    for (int builds = 0; builds < most_builds; ++builds) {
        workers_.first().expect_time();
        run::Switched switched = run::language_of(source_).family->dialect()->switched(outline_, changes);
        auto built = run::build_rewritten(altered(source_, switched.text));
        if (auto* program = std::get_if<run::Program>(&built)) {
            held_ = std::move(switched.held);
            for (const auto& [number, extents] : held_) ways_[number - 1] = Way::switched;
            return std::move(*program);
        }
        const std::string& log = std::get<run::CompileError>(built).log;
        if (!drop_refused(changes, switched, outline_, log, source_.file.native())) break;
        for (const auto& [number, extents] : switched.held)
            if (changes[number - 1] == nullptr) ways_[number - 1] = Way::refused;
    }
    return std::nullopt;
}

/// Runs the program with no edit, which also tells how long it takes. False, with nothing dropped, if too few repeat.
bool EditRuns::keep_those_that_repeat() {
    std::vector<std::optional<Edited>> unedited(workers_.size());
    std::vector<Mark> marks(witnesses_.size());
    workers_.share_out(marks.size(), [&](const hunt::Worker& worker, std::size_t i) {
        std::optional<Edited>& own = unedited[worker.index];
        if (auto started = own ? std::nullopt : start(worker, {})) own.emplace(std::move(*started));
        if (own) marks[i] = own->on(witnesses_[i]);
        return true;
    });
    std::vector<Witness> kept;
    std::vector<double> times;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const judge::Trial& before = witnesses_[i].trial;
        const bool has_broken_down = marks[i].merit == 0 && before.verdict == judge::Verdict::wrong_answer;
        if (marks[i].passes == before.failed() || has_broken_down) continue;
        kept.push_back(witnesses_[i]);
        if (before.is_tle_or_mle()) continue;
        kept.back().trial.run.cpu_seconds = marks[i].seconds;
        times.push_back(marks[i].seconds);
    }
    const auto passes = [](const Witness& witness) { return !witness.trial.failed(); };
    if (kept.empty() || passes(kept.front()) ||
        2 * std::ranges::count_if(kept, passes) < std::ranges::count_if(witnesses_, passes))
        return false;
    witnesses_ = std::move(kept);
    std::ranges::sort(times);
    usual_seconds_ = times.empty() ? 0 : times[times.size() / 2];
    patience_ = 1;
    return true;
}

/// More than any right program needs. Endless loops are common among edits, and each takes all of this.
double EditRuns::seconds_for(const judge::Trial& trial) const {
    constexpr double least_seconds = 0.008;
    // An edited program may have far to go on an input that stopped this one at once.
    const double seconds = std::max(usual_seconds_, trial.is_tle_or_mle() ? 0 : trial.run.cpu_seconds);
    return is_short(trial) ? patience_ * (least_seconds + 3 * seconds) : 1 + 10 * seconds;
}

bool EditRuns::can_add(const Combination& base, std::size_t more) const {
    if (ways_[more] == Way::alone) return base.empty();
    if (ways_[more] != Way::switched || base.size() == run::most_changes_at_once) return false;
    return std::ranges::all_of(base, [&](std::size_t other) {
        return ways_[other] == Way::switched && std::ranges::find_first_of(held_.at(other + 1), held_.at(more + 1),
                                                                           overlap) == held_.at(other + 1).end();
    });
}

std::optional<EditRuns::Edited> EditRuns::start(const hunt::Worker& worker, const Combination& combination) {
    Edited edited(*this, worker);
    if (!runners_.empty() && (combination.empty() || ways_[combination.front()] == Way::switched)) {
        edited.switched_ = &runners_[worker.index];
        for (const std::size_t index : combination) edited.numbers_.push_back(index + 1);
        return edited;
    }
    worker.expect_time();
    auto built = run::build(source_with(combination));
    if (std::holds_alternative<run::CompileError>(built)) return std::nullopt;
    edited.own_.emplace(std::get<run::Program>(std::move(built)));
    return edited;
}

run::Change EditRuns::change_of(const Combination& combination) const {
    run::Change change;
    for (const std::size_t index : combination) std::ranges::copy(proposals_[index].change, std::back_inserter(change));
    std::ranges::sort(change);
    return change;
}

run::Source EditRuns::source_with(const Combination& combination) const {
    return altered(source_, outline_.edited(outline_.root(), change_of(combination)));
}

} // namespace puri::why
