#include "why/counterparts.hpp"

#include "process/interrupt.hpp"
#include "steps/origins.hpp"
#include "steps/walkthrough.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>
#include <set>

namespace puri::why {
namespace {

using Indexes = std::vector<long>;

struct Entry {
    long value = 0;
    std::size_t step = 0; ///< That gave it. In a table it is looked up only when needed.
};

/// The integers that a variable held in one run. For a list or a table they are its last ones, by their indexes.
/// For a single number they are all that it took, by their turns.
struct Entries {
    bool is_table = false;
    std::map<Indexes, Entry> all;
};

std::optional<long> integer_in(std::string_view word) {
    if (word == "true" || word == "True") return 1;
    if (word == "false" || word == "False") return 0;
    long value = 0;
    const auto [end, failure] = std::from_chars(word.begin(), word.end(), value);
    return failure == std::errc{} && end == word.end() ? std::optional(value) : std::nullopt;
}

void add_leaves(std::string_view value, Indexes& indexes, Entries& entries) {
    constexpr std::size_t most_entries = 400;
    if (const auto number = integer_in(value)) entries.all[indexes] = {*number};
    const steps::Parts parts = steps::parts_of(value);
    for (std::size_t i = 0; parts.tag == "list" && i < parts.items.size() && entries.all.size() < most_entries; ++i) {
        indexes.push_back(static_cast<long>(i));
        add_leaves(parts.items[i], indexes, entries);
        indexes.pop_back();
    }
}

std::vector<Entries> entries_of(const steps::Recording& run) {
    constexpr long most_turns = 60;
    std::vector<Entries> found(run.variables.size());
    steps::Replay replay(run.variables);
    for (std::size_t number = 0; number < found.size(); ++number) {
        Entries& entries = found[number];
        std::optional<steps::Moment> last;
        for (const steps::Version& version : run.variables[number].versions) {
            if (!version.life) continue;
            last = version.moment;
            const long turn = std::ssize(entries.all);
            const auto value = turn < most_turns ? integer_in(replay.value(number, version.moment)) : std::nullopt;
            // C gives a global a 0 first, where Python has nothing.
            if (value && *value != (turn == 0 ? 0 : entries.all.rbegin()->second.value))
                entries.all[{turn}] = {*value, version.moment / 2};
        }
        entries.is_table = last && steps::parts_of(replay.value(number, *last)).is_compound;
        Indexes indexes;
        if (entries.is_table) add_leaves(replay.value(number, *last), indexes, entries);
    }
    return found;
}

/// A variable of each program. `shift` is 1 where the reference counts from 1 and the solution from 0.
struct Pairing {
    std::size_t own = 0;
    std::size_t other = 0;
    long shift = 0;
};

const Entry* entry_at(const Entries& entries, Indexes indexes, long shift) {
    for (long& index : indexes) index += shift;
    const auto found = entries.all.find(indexes);
    return found != entries.all.end() ? &found->second : nullptr;
}

using Runs = std::vector<std::vector<Entries>>; ///< By input, and then by variable.

/// Counters and flags agree by chance, so several different values have to.
bool agree_on_passes(const Runs& own, const Runs& other, Pairing pairing) {
    constexpr std::size_t telling_values = 4;
    std::set<long> values;
    std::set<std::vector<long>> courses;
    for (std::size_t input = 0; input + 1 < own.size(); ++input) {
        const Entries& ours = own[input][pairing.own];
        const Entries& theirs = other[input][pairing.other];
        if (ours.is_table != theirs.is_table ||
            (!ours.is_table && (pairing.shift != 0 || ours.all.size() != theirs.all.size())))
            return false;
        std::vector<long> course;
        for (const auto& [indexes, entry] : ours.all) {
            const Entry* counterpart = entry_at(theirs, indexes, pairing.shift);
            if (counterpart != nullptr && counterpart->value != entry.value) return false;
            if (counterpart != nullptr) course.push_back(entry.value);
        }
        values.insert(course.begin(), course.end());
        courses.insert(std::move(course));
    }
    return values.size() >= telling_values && courses.size() > 2;
}

std::string name_of(const steps::Variable& variable, const Entries& entries, const Indexes& indexes, long shift) {
    std::string name = visible(variable.name);
    for (const long index : entries.is_table ? indexes : Indexes()) name += fmt::format("[{}]", index + shift);
    return name;
}

std::optional<std::size_t> writer_of(const steps::Recording& run, std::size_t variable, const Indexes& indexes) {
    const auto& versions = run.variables[variable].versions;
    const auto last =
        std::ranges::find_if(std::views::reverse(versions), [](const auto& each) { return each.life.has_value(); });
    steps::Use use{variable, last->life->owner};
    for (const long index : indexes) use.path.push_back(std::to_string(index));
    const auto writers = steps::writers_of(run, use, run.steps.size(), 1);
    // An entry that only its table's declaration has written tells nothing of the line that should have.
    const auto writes_it = [&](const steps::Use& write) { return write.overlaps(use) && !write.path.empty(); };
    const bool is_written = !writers.empty() && std::ranges::any_of(run.steps[writers[0]].writes, writes_it);
    return is_written ? std::optional(writers[0]) : std::nullopt;
}

std::vector<steps::Recording> runs_on(const run::Program& program, std::span<const judge::Trial* const> trials,
                                      double deadline) {
    std::vector<steps::Recording> runs;
    for (const judge::Trial* trial : trials) {
        runs.push_back(steps::record(program, trial->input, trial->expected.value_or(""), deadline));
        if (runs.back().is_cut) throw run::OutOfTime();
    }
    return runs;
}

} // namespace

std::optional<Note> first_difference(std::span<const steps::Recording> own,
                                     std::span<const steps::Recording> reference) {
    Runs ours;
    Runs theirs;
    std::ranges::transform(own, std::back_inserter(ours), entries_of);
    std::ranges::transform(reference, std::back_inserter(theirs), entries_of);
    const auto fewest = [](const Runs& runs) { return std::ranges::min(runs, {}, &Runs::value_type::size).size(); };
    const steps::Recording& run = own.back();
    std::map<std::size_t, Note> by_step;
    const auto compare = [&](Pairing pairing) {
        const Entries& mine = ours.back()[pairing.own];
        const Entries& other = theirs.back()[pairing.other];
        for (const auto& [indexes, entry] : mine.all) {
            const Entry* counterpart = entry_at(other, indexes, pairing.shift);
            if (counterpart == nullptr || counterpart->value == entry.value) continue;
            if (const auto step = mine.is_table ? writer_of(run, pairing.own, indexes) : entry.step)
                by_step.emplace(*step,
                                Note("differs-from-reference", name_of(run.variables[pairing.own], mine, indexes, 0),
                                     entry.value,
                                     name_of(reference.back().variables[pairing.other], other, indexes, pairing.shift),
                                     counterpart->value)
                                    .at(run.line_of(*step)));
        }
    };
    for (std::size_t variable = 0, count = fewest(ours), others = fewest(theirs); variable < count; ++variable)
        for (std::size_t other = 0; other < others; ++other)
            for (const long shift : {0, 1, -1})
                if (agree_on_passes(ours, theirs, {variable, other, shift})) compare({variable, other, shift});
    return by_step.empty() ? std::nullopt : std::optional(by_step.begin()->second);
}

std::optional<Note> first_difference_from(const run::Program& reference, const run::Program& solution,
                                          const Evidence& evidence, const steps::Recording& failing_run,
                                          double deadline) try {
    constexpr std::size_t most_passes = 5;
    constexpr std::size_t most_bytes = 200;
    // The longer ones tell more.
    std::vector<const judge::Trial*> trials;
    for (auto pass = evidence.passes.rbegin(); pass != evidence.passes.rend() && trials.size() < most_passes; ++pass)
        if (pass->trial.input.size() <= most_bytes && !pass->is_partial) trials.push_back(&pass->trial);
    if (trials.size() < most_passes || failing_run.is_cut) return std::nullopt;
    auto own = run::in_background([&solution, trials, deadline] { return runs_on(solution, trials, deadline); });
    trials.push_back(&evidence.failures.front().trial);
    const std::vector<steps::Recording> theirs = runs_on(reference, trials, deadline);
    std::vector<steps::Recording> ours = own.get();
    ours.push_back(failing_run);
    return first_difference(ours, theirs);
} catch (const Error&) {
    return std::nullopt;
} catch (const run::OutOfTime&) {
    return std::nullopt;
}

} // namespace puri::why
