// The edits that change one word, number or name.

#include "text/words.hpp"
#include "why/spot.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace puri::why {
namespace {

// clang-format off
constexpr auto common_swaps = std::to_array<run::Swap>({
    {"<", "<=", 1}, {"<=", "<", 1}, {">", ">=", 1}, {">=", ">", 1},
    {"<", ">,>=,!=,==", 3}, {"<=", ">=,>,==", 3}, {">", "<,<=,!=,==", 3}, {">=", "<=,<,==", 3},
    {"==", "!=,<=,>=", 2.4}, {"!=", "==,<,>", 2.4}, {"==", "<,>", 3.4},
    {"+", "-", 2}, {"-", "+", 2}, {"+", "*", 3}, {"*", "+,/", 3}, {"/", "%,*", 3}, {"%", "/", 3},
    {"<<", ">>", 3}, {">>", "<<", 3}, {"&", "|,^", 3}, {"|", "&,^", 3}, {"^", "|,&", 3},
    {"=", "+=", 1.8}, {"=", "-=,|=", 3}, {"+=", "=,-=", 2}, {"-=", "+=,=", 2}, {"*=", "+=", 3}, {"|=", "=,&=", 3},
    {"++", "--", 2.5}, {"--", "++", 2.5},
    {"min", "max", 1.6}, {"max", "min", 1.6}, {"floor", "ceil", 1.6}, {"ceil", "floor", 1.6},
    {"break", "continue", 1.8}, {"continue", "break", 1.8},
});
// clang-format on

void swap_word(const Spot& spot, std::string_view word) {
    for (const auto table : {std::span<const run::Swap>(common_swaps), spot.spelling.swaps})
        for (const run::Swap& swap : table)
            for (const std::string_view other : between_commas(swap.word == word ? swap.others : ""))
                spot.propose(word, std::string(other), swap.cost);
}

bool is_sum(std::string_view sign) {
    return sign == "+" || sign == "-";
}

/// A bound or an infinity that is too small is best made far larger, and not just enough for the inputs at hand.
void enlarge(const Spot& spot, std::int64_t value) {
    if (!spot.is_array_size())
        for (double cost = 1.3; const std::string_view infinity : between_commas(spot.spelling.infinities))
            spot.propose(std::string(infinity), cost += 0.05);
    const double cost = spot.is_array_size() ? 1.2 : 1.9;
    for (const int times : {2, 10, 100})
        if (value < std::int64_t{1} << 40) spot.propose(std::to_string(value * times), cost + std::log10(times) / 5);
    for (const std::int64_t other : spot.constants.numbers)
        if (other >= value / 10 && !spot.is_array_size()) spot.propose(std::to_string(other), 2.6);
}

void change_integer(const Spot& spot, std::int64_t value) {
    constexpr std::int64_t large = 20;
    const std::string_view sign = spot.sign_of(spot.parent());
    const bool is_last = &spot.node() == &spot.parent().children.back();
    // In an operand, `1` would become `0`: dropping the whole term reads better.
    const double cost = spot.is_array_size() ? 2.4 : spot.is_in_loop_header() ? 1.4 : 1.7;
    spot.propose(std::to_string(value + 1), cost);
    if (!spot.is_operand() || value > 1) spot.propose(std::to_string(value - 1), cost);
    if (value >= 2 && !spot.is_operand()) spot.propose(value == 2 ? "0" : "1", 3);
    if (value >= 2 && !spot.is_operand()) spot.propose("0", 2.8);
    if (value < large) spot.propose(std::to_string(value + 2), 3.2);
    if (value >= large) enlarge(spot, value);
    if (is_last && value > 2 && (sign == "**" || sign == "<<"))
        spot.propose(std::to_string(std::max<std::int64_t>(sign == "**" ? 18 : 60, 2 * value)), 1.3);
    if (value > 1 || spot.is_operand()) return;
    for (const std::string_view infinity : between_commas(spot.spelling.infinities))
        for (const char* minus : {"", "-"}) spot.propose(minus + std::string(infinity), 2.4);
}

void change_text(const Spot& spot) {
    const std::string_view inner = spot.text().substr(1, spot.text().size() - 2);
    const bool is_letter = spot.node().type == "letter" || spot.node().type == "int";
    for (const std::string& other : spot.constants.texts)
        if (other.find_first_of("'\"") == std::string::npos && (!is_letter || other.size() == 1))
            spot.propose(inner, other, lower_case(other) == lower_case(inner) ? 1 : 2.8);
}

} // namespace

void swap_words(const Spot& spot) {
    const Node& node = spot.node();
    const std::string_view text = spot.text();
    if (node.kind == Kind::callee || node.kind == Kind::truth) swap_word(spot, text);
    if (node.kind == Kind::type && !spot.outline.text(0, node.begin).ends_with("long ")) swap_word(spot, text);
    if (node.kind == Kind::statement && !node.has(Kind::name)) swap_word(spot, text.substr(0, text.find(';')));
    if (node.kind == Kind::unary && text.size() > 2)
        swap_word(spot, is_sum(text.substr(0, 1)) ? text.substr(0, 2) : text.substr(text.size() - 2));
    for (std::size_t i = 1; i < node.children.size() && !spot.sign_of(node).empty(); ++i)
        swap_word(spot, spot.outline.sign_between(node.children[i - 1], node.children[i]));
    // `a == b` and `a + b` do nothing by themselves, and `a = b` is seldom meant as a test.
    const std::string_view sign = spot.sign_of(node);
    if (node.kind == Kind::operation && spot.parent().kind == Kind::statement && spot.parent().begin == node.begin)
        spot.propose(sign.empty() ? text : sign, sign == "==" ? "=" : fmt::format("{}=", sign), 0.5);
    if (sign == "=" && (spot.parent().kind == Kind::condition || spot.parent().kind == Kind::operation))
        spot.propose(sign, "==", 0.8);
}

void change_literal(const Spot& spot) {
    const std::string_view text = spot.text();
    if (spot.node().kind == Kind::text && text.size() >= 2 && text.front() == text.back()) change_text(spot);
    if (spot.node().kind != Kind::number) return;
    std::int64_t integer = 0;
    double real = 0;
    const char* const integer_end = std::from_chars(text.begin(), text.end(), integer).ptr;
    const char* const real_end = std::from_chars(text.begin(), text.end(), real).ptr;
    if (integer_end == real_end && integer < std::int64_t{1} << 62 && !text.starts_with("0x"))
        change_integer(spot, integer);
    if (integer_end == real_end || real <= 0) return;
    if (real < 0.01) spot.propose(fmt::format("{:g}", real / 100), 1.5);
    if (real < 0.01) spot.propose(fmt::format("{:g}", real / 10'000), 1.6);
    if (real >= 100) spot.propose("1e18", 1.4);
    if (real >= 100) spot.propose(fmt::format("{:g}", real * 10), 1.9);
}

void shift_by_one(const Spot& spot) {
    const Node& node = spot.node();
    const std::string_view sign = spot.sign_of(node);
    const bool binds_tightly = node.kind == Kind::name || node.kind == Kind::call || node.kind == Kind::index ||
                               is_sum(sign) || sign == "*" || sign == "**" || sign == "%" || sign.starts_with('/');
    const bool stands_alone = spot.parent().kind == Kind::statement && spot.parent().begin == node.begin;
    if (!binds_tightly || node.kind == Kind::assignment || !node.may_be_number() || spot.is_assigned_to() ||
        stands_alone)
        return;
    // The literal is changed, or the whole sum.
    if ((is_sum(sign) && node.children.back().kind == Kind::number) || is_sum(spot.sign_of(spot.parent()))) return;
    const bool is_test = spot.parent().kind == Kind::index || is_comparison(spot.sign_of(spot.parent()));
    const double cost = spot.is_operand() ? 3 : spot.is_in_loop_header() ? 1.5 : is_test ? 1.9 : 2.2;
    for (const char* step : {"+ 1", "- 1"})
        spot.propose(spelled(spot.is_operand() ? "({} {})" : "{} {}", spot.text(), step), cost);
    // A range that should start at 1.
    const auto& siblings = spot.parent().children;
    if (siblings.size() == 2 && spot.outline.text(siblings[0]) == spot.spelling.range_function)
        spot.propose(fmt::format("1, {}", spot.text()), 1.5);
}

void use_another_name(const Spot& spot) {
    const Node& node = spot.node();
    const bool is_target = node.kind == Kind::variable && spot.parent().kind == Kind::assignment;
    const bool is_value = node.kind == Kind::number || node.kind == Kind::index;
    if ((node.kind != Kind::name && !is_target && !is_value) || spot.is_array_size() || spot.statement_line() == 0)
        return;
    if (is_value && (!node.may_be_number() || spot.is_assigned_to())) return;
    for (double cost = is_value ? 3.3 : 2.3; const std::string_view name : spot.names_like(node))
        spot.propose(std::string(name), cost += 0.02);
    if (node.kind == Kind::name && node.may_be_number() && !spot.is_assigned_to())
        for (const char* constant : {"0", "1"}) spot.propose(constant, 3.1);
}

} // namespace puri::why
