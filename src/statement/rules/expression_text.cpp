#include "statement/rules/expression_text.hpp"

#include "text/words.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace puri::statement {
namespace {

struct OutOfScope {};

std::string shifted(const std::string& text, Number offset) {
    return offset == 0 ? text : fmt::format("{}{}{}", text, offset > 0 ? "+" : "-", number_text(std::abs(offset)));
}

/// How tightly a sign binds. Zero for a function.
int rank_of(std::string_view sign) {
    if (is_among(sign, "< <= = !=")) return 1;
    return is_among(sign, "+ -") ? 2 : is_among(sign, "* / %") ? 3 : sign == "^" ? 4 : 0;
}

} // namespace

std::string number_text(Number value) {
    if (value != std::floor(value)) return fmt::format("{:.5f}", value);
    std::string digits = fmt::format("{:.0f}", value + 0);
    const std::size_t zeros = digits.size() - 1 - digits.find_last_not_of('0');
    return value != 0 && zeros >= 4 ? fmt::format("{}e{}", digits.substr(0, digits.size() - zeros), zeros)
           : value == 0             ? "0"
                                    : digits;
}

std::optional<std::string> ExpressionWriter::text_of(const Formula& formula) {
    try {
        std::string text = written(formula);
        // A condition on all pairs would take quadratic time to check.
        return loops_.size() <= most_indexes_ ? std::optional(std::move(text)) : std::nullopt;
    } catch (const OutOfScope&) {
        return std::nullopt;
    }
}

std::vector<std::string> ExpressionWriter::loops() const {
    std::vector<std::string> heads;
    for (const Loop& loop : loops_) {
        const Number spared = loop.most_ahead;
        heads.push_back(fmt::format(
            "{} as {}", spared == 0 ? loop.count : fmt::format("max({},0)", shifted(loop.count, -spared)), loop.name));
    }
    return heads;
}

std::string ExpressionWriter::written(const Formula& formula, int outer_rank) {
    switch (formula.kind) {
    case Formula::Kind::number:
        return formula.number < 0 && outer_rank > 1 ? '(' + number_text(formula.number) + ')'
                                                    : number_text(formula.number);
    case Formula::Kind::word: return spec::literal_text(formula.text);
    case Formula::Kind::variable: return of_variable(formula);
    case Formula::Kind::name: {
        const Number offset = shape_.axes[formula.variable].first - 1;
        const std::string text = shifted(of_position(formula), offset);
        return offset != 0 && outer_rank > 1 ? '(' + text + ')' : text;
    }
    case Formula::Kind::operation: return of_operation(formula, outer_rank);
    default: throw OutOfScope();
    }
}

std::string ExpressionWriter::of_operation(const Formula& formula, int outer_rank) {
    const Formulas& parts = formula.parts;
    if (formula.is("letter")) return fmt::format("{}[{}]", written(parts[0]), written(parts[1]));
    if (const int rank = rank_of(formula.text); rank > 0) {
        const bool is_negation = formula.is("-") && parts[0] == number(0);
        const std::string sign = rank > 1 ? formula.text : formula.is("=") ? " == " : ' ' + formula.text + ' ';
        const std::string left = is_negation ? "" : written(parts[0], rank == 4 ? 5 : rank);
        const std::string text = left + sign + written(parts[1], rank == 1 ? 1 : rank + 1);
        return rank < outer_rank ? '(' + text + ')' : text;
    }
    std::vector<std::string> arguments;
    for (const Formula& part : parts) arguments.push_back(written(part));
    if (formula.is("either")) return fmt::to_string(fmt::join(arguments, " or "));
    return fmt::format("{}({})", formula.text, fmt::join(arguments, ", "));
}

std::string ExpressionWriter::of_variable(const Formula& formula) {
    const Variable& variable = shape_.variables[formula.variable];
    if (!scope_.variables.contains(formula.variable)) throw OutOfScope();
    most_indexes_ = std::max(most_indexes_, formula.parts.size());
    std::string text = variable.item;
    for (std::size_t at = 0; at < variable.axes.size(); ++at) {
        const bool is_inside = std::ranges::count(scope_.axes, variable.axes[at]) > 0;
        if (at >= formula.parts.size()) {
            if (is_inside) throw OutOfScope();
            continue;
        }
        const auto [index, offset] = with_offset(formula.parts[at]);
        if (is_inside && (offset != 0 || !is_any_position(index) || !is_open(index))) throw OutOfScope();
        if (is_inside) continue;
        if (!is_any_position(index)) {
            text += fmt::format(
                "[{}]", written(operation("+", {formula.parts[at], number(1 - shape_.axes[variable.axes[at]].first)})));
            continue;
        }
        if (offset < 0) throw OutOfScope();
        Loop& loop = loop_for(index);
        loop.most_ahead = std::max(loop.most_ahead, offset);
        text += fmt::format("[{}]", shifted(loop.name, offset));
    }
    return variable.type == Variable::Type::length ? fmt::format("len({})", text) : text;
}

/// Whether the letter is the pass under way. It cannot be that of two repeats, nor can two letters be that of one.
bool ExpressionWriter::is_open(const Formula& letter) {
    if (std::ranges::count(scope_.axes, letter.variable) == 0) return false;
    if (letter.text.empty()) return true;
    open_axis_of_.try_emplace(letter.text, letter.variable);
    return std::ranges::all_of(open_axis_of_, [&](const auto& bound) {
        return (bound.first == letter.text) == (bound.second == letter.variable);
    });
}

/// From 1.
std::string ExpressionWriter::of_position(const Formula& letter) {
    if (!is_open(letter)) return loop_for(letter).name;
    if (scope_.array == letter.variable) return "i";
    std::string& pass = scope_.passes[letter.variable];
    if (pass.empty()) pass = scope_.names.take("j k");
    return pass;
}

ExpressionWriter::Loop& ExpressionWriter::loop_for(const Formula& letter) {
    if (!may_loop_ || open_axis_of_.contains(letter.text)) throw OutOfScope();
    const std::string count = written(shape_.axes[letter.variable].count);
    for (Loop& loop : loops_) {
        if (letter.text.empty() ? loop.count != count : loop.letter != letter.text) continue;
        if (loop.count != count) throw OutOfScope();
        return loop;
    }
    return loops_.emplace_back(letter.text, count, scope_.names.take("j k"));
}

} // namespace puri::statement
