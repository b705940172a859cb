#include "steps/origins.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace puri::steps {
namespace {

/// The start of the word at `offset`, or of the next one if that is white space. Commas and brackets end a word too.
std::pair<std::size_t, std::string> word_at(std::string_view text, std::size_t offset, bool is_value) {
    const std::string_view ends = is_value ? " \t\r\n,[]" : " \t\r\n";
    offset = std::min(text.find_first_not_of(" \t\r\n", offset), text.size());
    if (offset < text.size() && contains(ends, text[offset])) return {offset, std::string(1, text[offset])};
    const std::size_t start = offset == text.size() ? offset : text.find_last_of(ends, offset) + 1;
    return {start, std::string(text.substr(start, text.find_first_of(ends, start) - start))};
}

/// A program may gather its output in a text, and print that at the end. `piece` is what `step` has printed or added.
std::size_t step_that_added(const Recording& run, std::size_t step, std::string_view piece, std::size_t offset) {
    Replay replay(run.variables);
    for (const Use& use : run.steps[step].reads) {
        const std::string_view value = replay.value(use.variable, start_of(step));
        const std::string gathered = value.starts_with('"') ? unquoted(value) : "";
        const bool is_its_piece =
            piece.starts_with(gathered) && std::ranges::count(run.steps[step].changed, use.variable) == 0;
        if (gathered.size() <= offset || !is_its_piece) continue;
        std::optional<std::pair<std::size_t, std::size_t>> adding; // The step, and the length before it.
        std::size_t length = 0;
        for (const Version& version : run.variables[use.variable].versions) {
            if (version.moment > start_of(step)) break;
            const std::size_t before =
                std::exchange(length, unquoted(replay.value(use.variable, version.moment)).size());
            if (before <= offset && offset < length) adding = {version.moment / 2, before};
        }
        if (adding && adding->first < step)
            return step_that_added(run, adding->first, gathered.substr(adding->second), offset - adding->second);
    }
    return step;
}

} // namespace

std::vector<std::size_t> writers_of(const Recording& run, const Use& use, std::size_t step, std::size_t most) {
    std::vector<std::size_t> writers;
    while (step-- > 0 && writers.size() < most) {
        bool is_whole = false;
        for (const Use& write : run.steps[step].writes) {
            if (!write.overlaps(use)) continue;
            if (writers.empty() || writers.back() != step) writers.push_back(step);
            is_whole |= write.path.size() <= use.path.size();
        }
        if (is_whole) break;
    }
    return writers;
}

std::vector<std::size_t> steps_behind(const Recording& run, std::size_t step) {
    constexpr std::size_t most_shown = 7;
    constexpr std::size_t most_of_a_line = 2;
    constexpr std::size_t most_visited = 200;
    // A value that is handed on tells more than a condition that let a step run.
    constexpr int cost_of_a_value = 2;
    constexpr int cost_of_a_condition = 3;
    std::multimap<int, std::size_t> waiting{{0, step}};
    std::set<std::size_t> visited;
    std::multiset<std::size_t> lines;
    std::vector<std::size_t> shown;
    while (!waiting.empty() && shown.size() < most_shown && visited.size() < most_visited) {
        const auto [distance, at] = *waiting.begin();
        waiting.erase(waiting.begin());
        if (!visited.insert(at).second) continue;
        const Step& own = run.steps[at];
        const bool says_something = at == step || !own.reads.empty() || !own.writes.empty() || !own.result.empty();
        if (says_something && lines.count(run.line_of(at)) < most_of_a_line) {
            shown.push_back(at);
            lines.insert(run.line_of(at));
        }
        for (const std::size_t result : own.results) waiting.emplace(distance + cost_of_a_value, result);
        for (const Use& use : own.reads)
            for (int age = 0; const std::size_t writer : writers_of(run, use, at, most_of_a_line + 1))
                waiting.emplace(distance + cost_of_a_value + age++, writer);
        if (own.cause) waiting.emplace(distance + cost_of_a_condition, *own.cause);
    }
    std::ranges::sort(shown);
    return shown;
}

std::vector<std::size_t> slice_of(const Recording& run, std::size_t step) {
    constexpr std::size_t most_steps_in_it = 2000;
    constexpr std::size_t most_writers = 16;
    std::vector<std::size_t> slice;
    for (std::set waiting{step}; !waiting.empty() && slice.size() < most_steps_in_it;) {
        const std::size_t at = slice.emplace_back(waiting.extract(*waiting.rbegin()).value());
        const Step& own = run.steps[at];
        std::vector<std::size_t> sources = own.results;
        if (own.cause) sources.push_back(*own.cause);
        for (const Use& use : own.reads)
            std::ranges::copy(writers_of(run, use, at, most_writers), std::back_inserter(sources));
        std::ranges::copy_if(sources, std::inserter(waiting, waiting.end()),
                             [&](std::size_t source) { return source < at; });
    }
    std::ranges::reverse(slice);
    return slice;
}

std::optional<WrongWord> wrong_word(const Walkthrough& walk, std::string_view expected, judge::Difference difference) {
    const std::vector<Step>& steps = walk.run.steps;
    if (steps.empty() || walk.has_crashed) return std::nullopt;
    const auto [offset, word] = word_at(walk.output, difference.actual, walk.is_call);
    WrongWord wrong{offset, word, word_at(expected, difference.expected, walk.is_call).second, steps.size() - 1};
    for (std::size_t step = 0, start = 0; step < steps.size() && !walk.is_call; start += steps[step++].printed.size()) {
        const std::string& printed = steps[step].printed;
        if (word.empty() && !printed.empty()) wrong.step = step;
        if (offset >= start + printed.size()) continue;
        wrong.step = step_that_added(walk.run, step, printed, offset - start);
        return wrong;
    }
    return walk.run.is_cut ? std::nullopt : std::optional(wrong);
}

} // namespace puri::steps
