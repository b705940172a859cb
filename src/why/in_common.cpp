#include "why/in_common.hpp"

#include "spec/measures.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <functional>

namespace puri::why {
namespace {

using spec::Measure;
using spec::Measures;

struct Condition {
    Message words;
    double plainness = 1; ///< A condition that says more must rule out more to be chosen.
    std::function<bool(const Measures&)> holds;
};

Message words_for(const Measure& measure) {
    const std::string name = visible(measure.name);
    switch (measure.kind) {
    case Measure::Kind::length: return say("the length of `{}`", "`{}`의 길이", name);
    case Measure::Kind::total_length: return say("the total length of `{}`", "`{}`의 전체 길이", name);
    case Measure::Kind::letter_count:
        return say("the number of \"{1}\" in `{0}`", "`{0}`에 든 \"{1}\"의 개수", name,
                   visible(std::string(1, measure.letter)));
    case Measure::Kind::least: return say("the least of `{}`", "`{}`의 최솟값", name);
    case Measure::Kind::greatest: return say("the greatest of `{}`", "`{}`의 최댓값", name);
    case Measure::Kind::sum: return say("the sum of `{}`", "`{}`의 합", name);
    default: return say("`{}`", "`{}`", name);
    }
}

Message words_for(const Measure& truth, bool holds) {
    const std::string name = visible(truth.name);
    if (truth.kind == Measure::Kind::sorted)
        return holds ? say("`{}` is sorted", "`{}`: 오름차순임", name)
                     : say("`{}` is not sorted", "`{}`: 오름차순이 아님", name);
    return holds ? say("nothing comes twice in `{}`", "`{}`에 같은 값이 없음", name)
                 : say("something comes twice in `{}`", "`{}`에 같은 값이 있음", name);
}

template <class Test>
Condition about(const Measure& measure, Message words, double plainness, Test test) {
    return {std::move(words), plainness,
            [=](const Measures& input) { return input.contains(measure) && test(input.at(measure)); }};
}

/// The least and the greatest of a sample mean something only if several inputs have them.
void add_bounds(std::vector<Condition>& conditions, const Measure& measure, std::span<const Measures> failures) {
    std::vector<std::int64_t> values;
    for (const Measures& failure : failures)
        if (failure.contains(measure)) values.push_back(failure.at(measure));
    const std::int64_t least = std::ranges::min(values);
    const std::int64_t greatest = std::ranges::max(values);
    const auto add = [&](const Message& words, double plainness, auto test) {
        conditions.push_back(about(measure, say("{} is {}", "{}: {}", words_for(measure), words), plainness, test));
    };
    add(say("{}", "{}", least), 1.01, [=](std::int64_t value) { return value == least; });
    if (std::ranges::count(values, least) >= 3)
        add(say("at least {}", "{} 이상", least), 1, [=](std::int64_t value) { return value >= least; });
    if (5 * std::ranges::count(values, greatest) >= std::ssize(values))
        add(say("at most {}", "{} 이하", greatest), 1, [=](std::int64_t value) { return value <= greatest; });
    add(say("negative", "음수"), 1, [](std::int64_t value) { return value < 0; });
    add(least % 2 == 0 ? say("even", "짝수") : say("odd", "홀수"), 1,
        [=](std::int64_t value) { return (value & 1) == (least & 1); });
}

/// Counts are compared with counts, and a value with another or with those of a list.
bool are_alike(const Measure& first, const Measure& second) {
    const auto is_of_a_list = [](Measure::Kind kind) {
        return kind == Measure::Kind::least || kind == Measure::Kind::greatest || kind == Measure::Kind::sum;
    };
    if (first.counts() || second.counts()) return first.counts() && second.counts();
    if (first.kind == Measure::Kind::value || second.kind == Measure::Kind::value) {
        const Measure::Kind other = first.kind == Measure::Kind::value ? second.kind : first.kind;
        return other == Measure::Kind::value || is_of_a_list(other);
    }
    return first.kind == second.kind && !first.is_truth() &&
           (first.kind != Measure::Kind::letter_count || first.name == second.name);
}

template <class Test>
Condition relation(const Measure& left, const Message& sign, const Measure& right, Test test) {
    return {say("{} {} {}", "{} {} {}", words_for(left), sign, words_for(right)), 0.85, [=](const Measures& input) {
                return input.contains(left) && input.contains(right) && test(input.at(left), input.at(right));
            }};
}

std::vector<Condition> conditions_on(std::span<const Measures> failures) {
    constexpr std::size_t most_related = 40;
    const Measures& first = failures.front();
    std::vector<Condition> conditions;
    for (const auto& [measure, value] : first) {
        if (measure.is_truth())
            conditions.push_back(about(measure, words_for(measure, value != 0), 1.05,
                                       [same = value](std::int64_t truth) { return truth == same; }));
        else
            add_bounds(conditions, measure, failures);
        for (const auto& [other, its_value] : first) {
            if (other == measure || first.size() > most_related || !are_alike(measure, other)) continue;
            conditions.push_back(relation(measure, say("is less than", "<"), other, std::less()));
            if (measure < other) conditions.push_back(relation(measure, say("equals", "="), other, std::equal_to()));
        }
    }
    std::erase_if(conditions, [&](const Condition& each) { return !std::ranges::all_of(failures, each.holds); });
    return conditions;
}

} // namespace

std::optional<Note> what_failures_share(const spec::Spec& spec, std::span<const judge::Trial* const> trials) {
    constexpr std::size_t telling_inputs = 10;
    constexpr std::size_t most_conditions = 3;
    constexpr std::size_t most_bytes = 16 << 20;
    std::vector<Measures> failures;
    std::vector<Measures> passes;
    for (std::size_t bytes = 0; const judge::Trial* trial : trials) {
        bytes += trial->input.size();
        if (!spec || trial->is_tle_or_mle() || bytes > most_bytes) continue;
        Measures measures = spec::measures_of(spec, trial->input);
        if (!measures.empty() && (trial->failed() || trial->output_was_checked()))
            (trial->failed() ? failures : passes).push_back(std::move(measures));
    }
    if (failures.size() < telling_inputs || passes.size() < telling_inputs) return std::nullopt;
    const std::vector<Condition> conditions = conditions_on(failures);
    const std::size_t all_passes = passes.size();
    Message words;
    for (std::size_t chosen = 0; chosen < most_conditions && !conditions.empty(); ++chosen) {
        const auto worth = [&](const Condition& each) {
            return each.plainness * static_cast<double>(std::ssize(passes) - std::ranges::count_if(passes, each.holds));
        };
        const Condition& best = *std::ranges::max_element(conditions, {}, worth);
        if (worth(best) < std::max(0.25 * static_cast<double>(passes.size()), 0.04 * static_cast<double>(all_passes)))
            break;
        std::erase_if(passes, std::not_fn(best.holds));
        words += chosen == 0 ? best.words : say(", and {}", ", {}", best.words);
    }
    if (5 * passes.size() > 3 * all_passes) return std::nullopt;
    return Note("failures-share", failures.size(), words, passes.size(), all_passes);
}

} // namespace puri::why
