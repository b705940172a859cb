#include "statement/rules/ranges.hpp"

#include <cmath>

namespace puri::statement {
namespace {

Number times(Number a, Number b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

Range product(Range a, Range b) {
    const auto [low, high] =
        std::ranges::minmax({times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
    return {low, high};
}

/// The most indexes that a variable in it has.
std::size_t most_axes_in(const Formula& formula) {
    std::size_t most = formula.kind == Formula::Kind::variable ? formula.parts.size() : 0;
    for (const Formula& part : formula.parts) most = std::max(most, most_axes_in(part));
    return most;
}

} // namespace

Ranges::Ranges(const Shape& shape, const Formulas& conditions) : shape_(shape), ranges_(shape.variables.size()) {
    // Each round carries a bound at least one step along a chain such as 1 <= P <= Q < R <= S <= N.
    constexpr int rounds = 8;
    std::vector<std::size_t> least_axes;
    for (const Formula& condition : conditions) {
        const bool is_equation =
            condition.is("<=") &&
            std::ranges::count(conditions, operation("<=", {condition.parts[1], condition.parts[0]})) > 0;
        least_axes.push_back(is_equation ? 0 : most_axes_in(condition));
    }
    for (int round = 0; round < rounds; ++round) {
        for (const Formula& condition : conditions) {
            const Formulas& parts = condition.parts;
            if (condition.is("<=")) {
                const std::size_t axes =
                    may_be_about_nothing(condition) ? least_axes[&condition - conditions.data()] : 0;
                narrow(parts[0], {.high = of(parts[1]).high}, axes);
                narrow(parts[1], {.low = of(parts[0]).low}, axes);
            } else if (condition.is("one_of")) {
                const bool has_words = !parts[1].is_number();
                std::vector<Number> values;
                for (const Formula& member : std::span(parts).subspan(1))
                    values.push_back(has_words ? member.text.size() : member.number);
                const std::size_t variable = has_words ? shape.variables[parts[0].variable].partner : parts[0].variable;
                ranges_[variable] = {std::ranges::min(values), std::ranges::max(values)};
            }
        }
    }
}

bool Ranges::may_be_about_nothing(const Formula& condition) const {
    return condition.has([&](const Formula& part) {
        return part.kind == Formula::Kind::variable &&
               std::ranges::any_of(shape_.variables[part.variable].axes,
                                   [&](std::size_t axis) { return of(shape_.axes[axis].count).low < 1; });
    });
}

Range Ranges::of(const Formula& value) const {
    if (value.is_number()) return {value.number, value.number};
    if (value.kind == Formula::Kind::variable) return ranges_[value.variable];
    if (!is_any_position(value)) return of_operation(value);
    const Axis& axis = shape_.axes[value.variable];
    return {axis.first, axis.first + of(axis.count).high - 1};
}

Range Ranges::of_operation(const Formula& value) const {
    if (value.is("count") || value.is("abs")) return {.low = 0};
    if (value.parts.size() == 1 && (value.is("min") || value.is("max"))) return of(value.parts[0]);
    if (value.is("sum")) return {.low = of(value.parts[0]).low >= 0 ? 0 : -unbounded};
    if (value.parts.size() != 2) return {};
    const Range a = of(value.parts[0]);
    const Range b = of(value.parts[1]);
    if (value.is("+")) return {a.low + b.low, a.high + b.high};
    if (value.is("-")) return {a.low - b.high, a.high - b.low};
    if (value.is("*")) return product(a, b);
    if (value.is("min")) return {std::min(a.low, b.low), std::min(a.high, b.high)};
    if (value.is("max")) return {std::max(a.low, b.low), std::max(a.high, b.high)};
    if (value.is("/") && value.parts[1].is_number() && b.low > 0)
        return {std::floor(a.low / b.low), std::floor(a.high / b.low)};
    if (value.is("^") && a.low >= 1 && b.low >= 0) return {std::pow(a.low, b.low), std::pow(a.high, b.high)};
    return {};
}

/// A condition on a list says nothing of a single value, if the list may be empty. So only variables with
/// `least_axes` are narrowed.
void Ranges::narrow(const Formula& value, Range allowed, std::size_t least_axes) {
    if (value.kind == Formula::Kind::variable) {
        const bool is_whole =
            std::ranges::all_of(value.parts, is_any_position) &&
            (value.parts.size() < shape_.variables[value.variable].axes.size() || is_each(shape_, value));
        if (!is_whole || shape_.variables[value.variable].axes.size() < least_axes) return;
        const bool is_real = shape_.variables[value.variable].type == Variable::Type::real;
        Range& range = ranges_[value.variable];
        range = {std::max(range.low, is_real ? allowed.low : std::ceil(allowed.low)),
                 std::min(range.high, is_real ? allowed.high : std::floor(allowed.high))};
        return;
    }
    if (value.is("sum") && of(value.parts[0]).low >= 0) narrow(value.parts[0], {.high = allowed.high}, 0);
    if (value.is("-")) {
        const Range taken = of(value.parts[1]);
        narrow(value.parts[0], {allowed.low + taken.low, allowed.high + taken.high}, least_axes);
    }
    if (!value.is("+") && !value.is("*")) return;
    for (const std::size_t side : {0, 1}) {
        // In `1 <= m * n` nobody means two negative numbers.
        if (value.is("*") && allowed.low >= 1 && of(value.parts[side]).low == -unbounded)
            narrow(value.parts[side], {.low = 1}, least_axes);
        const Range other = of(value.parts[1 - side]);
        if (value.is("+"))
            narrow(value.parts[side], {allowed.low - other.high, allowed.high - other.low}, least_axes);
        else if (other.low > 0 && allowed.high > 0)
            narrow(value.parts[side],
                   {other.low == other.high ? allowed.low / other.low : -unbounded, allowed.high / other.low},
                   least_axes);
    }
}

bool Ranges::imply(const Formula& condition) const {
    if (!condition.is("<=") && !condition.is("!=")) return false;
    const Range a = of(condition.parts[0]);
    const Range b = of(condition.parts[1]);
    return condition.is("<=") ? a.high <= b.low : a.high < b.low || b.high < a.low;
}

} // namespace puri::statement
