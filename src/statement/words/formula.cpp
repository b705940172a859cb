#include "statement/words/formula.hpp"

#include <cmath>
#include <optional>

namespace puri::statement {
namespace {

std::optional<Number> computed(std::string_view sign, Number a, Number b) {
    if (sign == "+") return a + b;
    if (sign == "-") return a - b;
    if (sign == "*") return a * b;
    if (sign == "/" && b != 0) return a / b;
    if (sign == "^" && std::abs(b) < 1000) return std::pow(a, b);
    if (sign == "min") return std::min(a, b);
    if (sign == "max") return std::max(a, b);
    return std::nullopt;
}

} // namespace

Formula number(Number value) {
    return {.number = value};
}

Formula named(std::string name, Formulas indexes) {
    return {Formula::Kind::name, std::move(name), std::move(indexes)};
}

Formula operation(std::string sign, Formulas parts) {
    // These three let the table of phrases take a formula apart.
    if (parts.size() == 1 && parts[0].kind == Formula::Kind::list && parts[0].parts.size() == 2 &&
        (sign == "low" || sign == "high"))
        return parts[0].parts[sign == "low" ? 0 : 1];
    if (sign == "row" && parts[0].kind == Formula::Kind::name && parts[0].text != "subject")
        return named(parts[0].text, {named("i")});
    if (parts.size() != 2 || !parts[1].is_number())
        return {Formula::Kind::operation, std::move(sign), std::move(parts)};
    if (parts[0].is_number())
        if (const auto value = computed(sign, parts[0].number, parts[1].number); value && std::isfinite(*value))
            return number(*value);
    if (sign != "+" && sign != "-") return {Formula::Kind::operation, std::move(sign), std::move(parts)};
    auto [base, offset] = with_offset(parts[0]);
    offset += sign == "+" ? parts[1].number : -parts[1].number;
    if (offset == 0) return base;
    return {Formula::Kind::operation, offset > 0 ? "+" : "-", {std::move(base), number(std::abs(offset))}};
}

std::pair<Formula, Number> with_offset(const Formula& formula) {
    if ((!formula.is("+") && !formula.is("-")) || !formula.parts[1].is_number()) return {formula, 0};
    return {formula.parts[0], formula.is("+") ? formula.parts[1].number : -formula.parts[1].number};
}

bool mentions(const Formula& formula, std::string_view name) {
    return formula.has([&](const Formula& part) { return part.kind == Formula::Kind::name && part.text == name; });
}

Formula with_name_replaced(Formula formula, std::string_view name, const Formula& replacement) {
    if (formula.kind == Formula::Kind::name && formula.text == name && formula.parts.empty()) return replacement;
    for (Formula& part : formula.parts) part = with_name_replaced(std::move(part), name, replacement);
    return formula.kind == Formula::Kind::operation ? operation(formula.text, formula.parts) : formula;
}

} // namespace puri::statement
