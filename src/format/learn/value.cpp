#include "format/learn/value.hpp"

#include "text/message.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace puri::learn {
namespace {

using Binding = Value::Binding;

/// A longer expression is of no use in a spec, and a loop could double it again and again.
constexpr std::size_t longest_text = 200;

bool is_comparison(std::string_view sign) {
    return sign == "==" || sign == "!=" || sign == "<" || sign == "<=" || sign == ">" || sign == ">=";
}

bool holds(std::string_view sign, Number a, Number b) {
    return a < b   ? sign.starts_with('<') || sign == "!="
           : a > b ? sign.starts_with('>') || sign == "!="
                   : sign.ends_with('=') && sign != "!=";
}

std::optional<Number> worked_out(std::string_view sign, Number a, Number b) {
    if (is_comparison(sign)) return holds(sign, a, b) ? 1 : 0;
    if (sign == "+") return a + b;
    if (sign == "-") return a - b;
    if (sign == "*") return a * b;
    if (sign == "/" && b != 0) return std::trunc(a / b);
    if (sign == "%" && b != 0) return std::fmod(a, b);
    if (sign == "min") return std::min(a, b);
    if (sign == "max") return std::max(a, b);
    if (sign == "pow") return std::pow(a, b);
    return std::nullopt;
}

/// A number that mentions all that `a` and `b` do.
Value made_of(const Value& a, const Value& b, std::string text, Binding binding) {
    if (text.size() > longest_text) return {};
    return {.kind = Value::Kind::number,
            .text = std::move(text),
            .binding = binding,
            .most = 1,
            .rough = a.rough || b.rough,
            .newest = std::max(a.newest, b.newest),
            .depth = std::max(a.depth, b.depth),
            .summed_at = a.summed_at ? a.summed_at : b.summed_at};
}

Value shifted(Value number, const Value& by, int direction) {
    if (by.offset != 0) number.item = -1;
    for (Number* part : {&number.offset, &number.least, &number.most}) *part += direction * by.offset;
    number.rough |= by.rough;
    return number;
}

std::optional<Value> without_operator(std::string_view sign, const Value& a, const Value& b) {
    if (b.is_constant() && (sign == "+" || sign == "-")) return shifted(a, b, sign == "+" ? 1 : -1);
    if (a.is_constant() && sign == "+") return shifted(b, a, 1);
    if (a.is_true() && a.offset == 1 && sign == "*") return b;
    if (b.is_true() && b.offset == 1 && sign == "*") return a;
    return std::nullopt;
}

Value arithmetic(std::string_view sign, const Value& a, const Value& b) {
    if (auto plain = without_operator(sign, a, b)) return *plain;
    Value result;
    if (sign == "min" || sign == "max")
        result = made_of(a, b, fmt::format("{}({},{})", sign, a.said(), b.said()), Binding::atom);
    if (sign == "pow") result = made_of(a, b, a.said(Binding::atom) + "^" + b.said(Binding::atom), Binding::product);
    if (sign == "+" || sign == "-")
        result = made_of(
            a, b, fmt::format("{}{}{}", a.is_false() ? "" : a.said(Binding::sum), sign, b.said(Binding::product)),
            Binding::sum);
    if (sign == "*" || sign == "/" || sign == "%")
        result = made_of(a, b, fmt::format("{}{}{}", a.said(Binding::product), sign, b.said(Binding::atom)),
                         Binding::product);
    const auto corner = [&](Number x, Number y) { return worked_out(sign, x, y).value_or(x); };
    std::tie(result.least, result.most) = std::minmax(
        {corner(a.least, b.least), corner(a.least, b.most), corner(a.most, b.least), corner(a.most, b.most)});
    if (sign == "%") std::tie(result.least, result.most) = std::pair(Number{0}, b.most);
    return result;
}

Value comparison(std::string_view sign, const Value& a, const Value& b, const std::string& right) {
    Value result = made_of(a, b, fmt::format("{} {} {}", a.said(Binding::sum), sign, right), Binding::comparison);
    if (sign == "==" && a.item >= 0 && !a.is_length && a.kind != Value::Kind::letter && b.newest < 0 && b.depth == 0)
        result.counted = fmt::format("count({}, {})", a.text.substr(0, a.text.find('[')), right);
    return result;
}

/// The spec can only say that a letter equals another. Any test can still narrow the letters of its word.
Value letter_test(std::string_view sign, const Value& letter, const Value& code) {
    const auto other = static_cast<char>(std::clamp<Number>(code.offset, 0, 127));
    Value test = comparison(sign, letter, code, literal_text({&other, 1}));
    if ((sign != "==" && sign != "!=") || letter.offset != 0) test.text.clear();
    if (letter.item < 0) return test.text.empty() ? Value() : test;
    test.item = letter.item;
    test.letters.emplace();
    for (std::size_t c = 0; c < test.letters->size(); ++c)
        (*test.letters)[c] = holds(sign, c + letter.offset, code.offset);
    if (sign == "==")
        test.counted =
            fmt::format("count({}, {})", letter.text.substr(0, letter.text.find('[')), literal_text({&other, 1}));
    return test;
}

Value logic(bool both, const Value& a, const Value& b) {
    if (a.is_true() || a.is_false()) return a.is_true() == both ? b : a;
    if (b.is_true() || b.is_false()) return b.is_true() == both ? a : b;
    const Binding binding = both ? Binding::both : Binding::either;
    const bool sayable =
        a.is_number() && b.is_number() && a.binding <= Binding::comparison && b.binding <= Binding::comparison;
    Value result = made_of(a, b, sayable ? a.said(binding) + (both ? " and " : " or ") + b.said(binding) : "", binding);
    if (a.letters && b.letters && a.item == b.item) {
        result.kind = Value::Kind::number;
        result.item = a.item;
        result.letters = both ? *a.letters & *b.letters : *a.letters | *b.letters;
    }
    return sayable || result.letters ? result : Value();
}

/// A number within a pattern stands for itself, as in "[a-z]{" + to_string(n) + "}".
Value joined(const Value& a, const Value& b) {
    const bool known = a.kind == Value::Kind::literal && b.kind == Value::Kind::literal;
    return known && a.text.size() + b.text.size() <= 10 * longest_text ? literal(a.text + b.text) : Value();
}

Value added_up(const Value& total, const Value& step) {
    if (step.is_constant()) return {.kind = Value::Kind::passes};
    if (!step.is_number() || step.depth > 0 || step.summed_at) return {};
    Value sum = shifted(applied("sum", step, 0, HUGE_VALL), constant(total.offset), 1);
    sum.summed_at = total.summed_at;
    return sum;
}

Value compared(std::string_view sign, const Value& a, const Value& b) {
    const bool equality = sign == "==" || sign == "!=";
    if (a.dimensions > 0 || b.dimensions > 0) return {};
    if (a.kind == Value::Kind::letter && b.is_constant()) return letter_test(sign, a, b);
    if (a.kind == Value::Kind::literal && b.kind == Value::Kind::literal)
        return constant(holds(sign, a.text.compare(b.text), 0) ? 1 : 0);
    if (a.kind == Value::Kind::word && b.kind == Value::Kind::literal && equality)
        return comparison(sign, a, b, literal_text(b.text));
    if ((a.is_constant() && !b.is_constant() && b.kind != Value::Kind::unknown) ||
        (a.kind == Value::Kind::literal && b.kind == Value::Kind::word)) {
        std::string mirrored(sign);
        if (!equality) mirrored[0] = sign[0] == '<' ? '>' : '<';
        return compared(mirrored, b, a);
    }
    const bool texts = a.kind == b.kind && (a.kind == Value::Kind::word || a.kind == Value::Kind::letter) && equality;
    return texts || (a.is_number() && b.is_number()) ? comparison(sign, a, b, b.said(Binding::sum)) : Value();
}

} // namespace

std::string Value::said(Binding context) const {
    const Number size = std::abs(offset);
    const std::string digits = size == std::trunc(size) ? fmt::format("{:.0f}", size) : fmt::format("{:.9g}", size);
    const std::string sign = offset < 0 ? "-" : text.empty() ? "" : "+";
    const std::string whole = text.empty() || offset != 0 ? text + sign + digits : text;
    return (sign.empty() || offset == 0 ? binding : Binding::sum) < context ? "(" + whole + ")" : whole;
}

Value constant(Number number) {
    return {.kind = Value::Kind::number, .offset = number, .least = number, .most = number};
}

Value literal(std::string text) {
    return {.kind = Value::Kind::literal, .text = std::move(text)};
}

Value named(std::string name, Number least, Number most) {
    return {.kind = Value::Kind::number, .text = std::move(name), .least = least, .most = most};
}

Value combined(std::string_view sign, const Value& left, const Value& right) {
    constexpr std::size_t longest_text = 4096; // `x = x * x`, said again and again, doubles it each time.
    if (left.text.size() + right.text.size() > longest_text) return {};
    if (sign == "&&" || sign == "||") return logic(sign == "&&", left, right);
    if (sign == "<<") return combined("*", left, combined("pow", constant(2), right));
    if (left.is_constant() && right.is_constant()) {
        const auto number = worked_out(sign, left.offset, right.offset);
        Value result = number && std::isfinite(*number) ? constant(*number) : Value();
        result.rough = left.rough || right.rough;
        return result;
    }
    if (is_comparison(sign)) return compared(sign, left, right);
    if (sign == "+" && left.kind == Value::Kind::total) return added_up(left, right);
    if (sign == "+" && left.kind == Value::Kind::literal) return joined(left, right);
    if (sign == "-" && left.kind == Value::Kind::letter && right.is_constant()) {
        Value digit = left;
        digit.offset -= right.offset;
        return digit;
    }
    return left.is_number() && right.is_number() ? arithmetic(sign, left, right) : Value();
}

Value negated(const Value& condition) {
    if (condition.is_constant() || (condition.is_number() && condition.binding > Binding::comparison))
        return combined("==", condition, constant(0));
    if (condition.kind != Value::Kind::number) return {};
    Value opposite = condition;
    opposite.counted.clear();
    if (opposite.letters) opposite.letters->flip();
    if (!opposite.text.empty()) opposite.text = "not (" + condition.text + ")";
    opposite.binding = Binding::both;
    return opposite;
}

Value applied(std::string_view function, const Value& argument, Number least, Number most) {
    Value result = made_of(argument, {}, fmt::format("{}({})", function, argument.said()), Binding::atom);
    result.least = least;
    result.most = most;
    return result;
}

Value indexed(const Value& list, const Value& index) {
    if (!index.is_number() || index.rough) return {};
    if (list.kind == Value::Kind::literal && index.is_constant() && index.offset >= 0 &&
        index.offset < list.text.size())
        return constant(list.text[static_cast<std::size_t>(index.offset)]);
    if (list.dimensions == 0 && list.kind != Value::Kind::word) return {};
    Value element = list;
    const Number first = list.dimensions > 0 ? list.first_index : 0;
    element.text += "[" + combined("+", index, constant(1 - first)).said() + "]";
    if (list.dimensions > 0)
        --element.dimensions;
    else
        element.kind = Value::Kind::letter;
    // What holds at each pass of a loop holds for the item as a whole.
    if (index.depth == 0 || index.newest >= 0) element.item = -1;
    element.newest = std::max(list.newest, index.newest);
    element.depth = std::max(list.depth, index.depth);
    return element;
}

} // namespace puri::learn
