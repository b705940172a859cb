#include "why/in_common.hpp"

#include "spec/measures.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <functional>

namespace puri::why {
namespace {

using spec::Measures;

struct Condition {
    std::string text;
    double plainness = 1; ///< A condition that says more must rule out more to be chosen.
    std::function<bool(const Measures&)> holds;
};

using Test = std::function<bool(std::int64_t, std::int64_t)>;

Condition relation(const std::string& left, std::string_view sign, const std::string& right, const Test& test) {
    return {fmt::format("{} {} {}", left, sign, right), 0.85, [=](const Measures& input) {
                return input.numbers.contains(left) && input.numbers.contains(right) &&
                       test(input.numbers.at(left), input.numbers.at(right));
            }};
}

Condition bound(const std::string& name, std::string_view sign, std::int64_t value, const Test& test) {
    return {fmt::format("{} {} {}", name, sign, value), sign == "==" ? 1.01 : 1,
            [=](const Measures& input) { return input.numbers.contains(name) && test(input.numbers.at(name), value); }};
}

/// The least and the greatest of a sample mean something only if several inputs have them.
void add_bounds(std::vector<Condition>& conditions, const std::string& name, std::span<const Measures> failures) {
    std::vector<std::int64_t> values;
    for (const Measures& failure : failures)
        if (failure.numbers.contains(name)) values.push_back(failure.numbers.at(name));
    const auto [least, greatest] = std::ranges::minmax(values);
    conditions.push_back(bound(name, "==", least, std::equal_to()));
    if (std::ranges::count(values, least) >= 3) conditions.push_back(bound(name, ">=", least, std::greater_equal()));
    if (5 * std::ranges::count(values, greatest) >= std::ssize(values))
        conditions.push_back(bound(name, "<=", greatest, std::less_equal()));
    conditions.push_back(bound(name, "<", 0, std::less()));
    conditions.push_back(bound(name, "% 2 ==", least & 1, [](std::int64_t a, std::int64_t b) { return (a & 1) == b; }));
}

std::vector<Condition> conditions_on(std::span<const Measures> failures) {
    constexpr std::size_t most_related = 40;
    const Measures& first = failures.front();
    std::vector<Condition> conditions;
    conditions.reserve(first.facts.size());
    for (const auto& fact : first.facts)
        conditions.push_back({(fact.second ? "" : "not ") + fact.first, 1.05, [=](const Measures& input) {
                                  return input.facts.contains(fact.first) && input.facts.at(fact.first) == fact.second;
                              }});
    for (const auto& [name, value] : first.numbers) {
        add_bounds(conditions, name, failures);
        for (const auto& [other, its_value] : first.numbers) {
            if (other == name || first.numbers.size() > most_related) continue;
            conditions.push_back(relation(name, "<", other, std::less()));
            if (name < other) conditions.push_back(relation(name, "==", other, std::equal_to()));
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
        if (!measures.numbers.empty() && (trial->failed() || trial->output_was_checked()))
            (trial->failed() ? failures : passes).push_back(std::move(measures));
    }
    if (failures.size() < telling_inputs || passes.size() < telling_inputs) return std::nullopt;
    const std::vector<Condition> conditions = conditions_on(failures);
    const std::size_t all_passes = passes.size();
    std::string text;
    for (std::size_t chosen = 0; chosen < most_conditions && !conditions.empty(); ++chosen) {
        const auto worth = [&](const Condition& each) {
            return each.plainness * static_cast<double>(std::ssize(passes) - std::ranges::count_if(passes, each.holds));
        };
        const Condition& best = *std::ranges::max_element(conditions, {}, worth);
        if (worth(best) < std::max(0.25 * static_cast<double>(passes.size()), 0.04 * static_cast<double>(all_passes)))
            break;
        std::erase_if(passes, std::not_fn(best.holds));
        text += (text.empty() ? "" : " and ") + best.text;
    }
    if (5 * passes.size() > 3 * all_passes) return std::nullopt;
    return Note("failures-share", failures.size(), visible(text), passes.size(), all_passes);
}

} // namespace puri::why
