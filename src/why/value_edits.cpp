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

void swap_word(const Spot& spot, std::string_view word, double toll = 0) {
    for (const auto table : {std::span<const run::Swap>(common_swaps), spot.spelling.swaps})
        for (const run::Swap& swap : table)
            for (const std::string_view other : between_commas(swap.word == word ? swap.others : ""))
                spot.propose(word, std::string(other), swap.cost + toll);
}

void widen_type(const Spot& spot) {
    const Node& node = spot.node();
    const std::string_view source = spot.outline.text();
    if (node.kind == Kind::declaration) {
        Replacements words;
        for (const run::Swap& each : spot.spelling.widenings) words.emplace_back(each.word, each.others);
        if (first_word(spot.text()) == "int") spot.propose(filled(spot.text(), words), 1.3 + spot.toll_for_room());
    } else if (!source.substr(0, node.begin).ends_with("long ")) {
        // An index has room enough.
        const bool is_index = contains(source, fmt::format("[{}]", first_word(trimmed(source.substr(node.end)))));
        swap_word(spot, spot.text(), is_index ? 2 : spot.toll_for_room());
    }
}

/// An `else` that has nothing to belong to would throw a compiler off the rest of the source.
void change_keyword(const Spot& spot) {
    const Node& node = spot.node();
    const std::string_view keyword = spot.name_of(node);
    if (keyword != "if" || !contains(spot.text(), "else")) swap_word(spot, keyword);
    if (keyword != "if" || &node == &spot.parent().children.front() || (&node - 1)->kind != Kind::branch) return;
    const bool is_open = !contains(filled(spot.outline.text(*(&node - 1)), {{"else if", ""}}), "else");
    if (is_open && (spot.spelling.is_indented || spot.parent().kind == Kind::block))
        spot.propose(keyword, std::string(spot.spelling.else_if), 1.8);
}

bool is_sum(std::string_view sign) {
    return sign == "+" || sign == "-";
}

/// A bound or an infinity that is too small is best made far larger, and not just enough for the inputs at hand.
void enlarge(const Spot& spot, std::int64_t value) {
    const std::string_view sign = spot.sign_of(spot.parent());
    if (!spot.is_array_size() && !sign.starts_with('/') && !sign.starts_with('%'))
        for (double cost = 1.3; const std::string_view infinity : between_commas(spot.spelling.infinities))
            spot.propose(std::string(infinity), cost += 0.05);
    const double cost = spot.is_array_size() ? 1.2 + spot.toll_for_room() : 1.9;
    for (const int times : {2, 10, 100})
        if (value < std::int64_t{1} << 40) spot.propose(std::to_string(value * times), cost + std::log10(times) / 5);
    for (const std::int64_t other : spot.ingredients.numbers)
        if (other >= value / 10 && !spot.is_array_size()) spot.propose(std::to_string(other), 2.6);
}

void change_integer(const Spot& spot, std::int64_t value) {
    constexpr std::int64_t large = 20;
    const std::string_view sign = spot.sign_of(spot.parent());
    const bool is_last = &spot.node() == &spot.parent().children.back();
    // Dropping a whole term or statement reads better than adding 0.
    const bool is_term = spot.is_operand() || sign == "+=" || sign == "-=";
    const double cost = spot.is_array_size() ? 2.4 : spot.is_in_loop_header() ? 1.4 : 1.7;
    spot.propose(std::to_string(value + 1), cost);
    if (!is_term || value > 1) spot.propose(std::to_string(value - 1), cost);
    if (value > 2 && !spot.is_operand()) spot.propose("1", 3);
    if (value >= 2 && !is_term) spot.propose("0", 2.8);
    if (value < large) spot.propose(std::to_string(value + 2), 3.2);
    if (value >= large) enlarge(spot, value);
    if (is_last && value > 2 && (sign == "**" || sign == "<<"))
        spot.propose(std::to_string(std::max<std::int64_t>(sign == "**" ? 18 : 60, 2 * value)), 1.3);
    if (value > 1 || is_term) return;
    for (const std::string_view infinity : between_commas(spot.spelling.infinities))
        for (const char* minus : {"", "-"}) spot.propose(minus + std::string(infinity), 2.4);
}

/// A constant may be miscopied, or be meant as a digit.
void replace_integer(const Spot& spot, std::int64_t value) {
    constexpr std::size_t most_tried = 6;
    if (spot.is_array_size()) return;
    if (const auto& offset = spot.ingredients.offset)
        for (const std::int64_t other : {value + *offset, value - *offset})
            if (other > 0) spot.propose(std::to_string(other), 2);
    std::vector<std::int64_t> others = spot.ingredients.numbers;
    std::erase_if(others, [&](std::int64_t other) { return other / 20 > value; });
    std::ranges::sort(others, {}, [&](std::int64_t other) { return std::abs(other - value); });
    for (std::size_t i = 0; i < std::min(others.size(), most_tried) && value > 1; ++i)
        spot.propose(std::to_string(others[i]), 3 + 0.1 * static_cast<double>(i));
    const std::string_view other_side = spot.parent().children.front().type;
    if (value < 10 && is_comparison(spot.sign_of(spot.parent())) && (other_side == "letter" || other_side.empty()))
        spot.propose(fmt::format("'{}'", value), other_side.empty() ? 2.6 : 1);
}

/// The words of `text` that look like a word of the expected output, as that spells them.
run::Change respelled(const Spot& spot, std::string_view text) {
    run::Change change;
    for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        if (text[at] == '\\' || text[at] == '%') ++at;
        for (end = at; end < text.size() && is_letter(text[end]) && (at == 0 || !contains("\\%", text[at - 1]));) ++end;
        const std::string_view word = text.substr(std::min(at, text.size()), end - at);
        const auto& words = spot.ingredients.words;
        if (word.empty() || std::ranges::count(words, word) > 0) continue;
        if (const auto meant = nearest_name(word, words))
            change.push_back({spot.outline.offset_of(word), spot.outline.offset_of(word) + word.size(), *meant});
    }
    return change;
}

} // namespace

void swap_words(const Spot& spot) {
    const Node& node = spot.node();
    const std::string_view text = spot.text();
    if (node.kind == Kind::callee || node.kind == Kind::truth || node.type == "function") swap_word(spot, text);
    if (node.kind == Kind::callee && std::ranges::count(spot.members, text) > 0)
        for (const std::string_view member : spot.members) spot.propose(std::string(member), 2.2);
    if (node.kind == Kind::branch || node.kind == Kind::loop) change_keyword(spot);
    if (node.kind == Kind::type || node.kind == Kind::declaration) widen_type(spot);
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

void change_text(const Spot& spot) {
    const std::size_t quote = spot.text().find_first_of("'\"");
    if (spot.node().kind != Kind::text || quote == std::string_view::npos || quote + 2 > spot.text().size()) return;
    const std::string_view inner = spot.text().substr(quote + 1, spot.text().size() - quote - 2);
    const bool is_one_letter = spot.node().type == "letter" || spot.node().type == "int";
    if (std::ranges::any_of(spot.variables(), [&](const Node* variable) { return spot.name_of(*variable) == inner; }))
        spot.propose(std::string(inner), 2);
    // A line break at its end stays.
    const std::string_view words = inner.substr(0, inner.size() - (inner.ends_with("\\n") && inner.size() > 2 ? 2 : 0));
    if (words.empty() && !spot.spelling.is_indented) return;
    for (const std::string& other : spot.ingredients.texts)
        if (other.find_first_of("'\"") == std::string::npos && (!is_one_letter || other.size() == 1))
            spot.propose(words, other, lower_case(other) == lower_case(words) ? 1 : 2.8);
    if (is_one_letter) {
        for (const char* space : {" ", "\\n"}) spot.propose(inner, space, 2.8);
        return;
    }
    if (const run::Change change = respelled(spot, inner); !change.empty()) spot.propose(change, 1.2);
    std::string upper(words);
    for (char& letter : upper) letter = static_cast<char>(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
    for (const std::string& other : {upper, lower_case(words)}) spot.propose(words, other, 2.4);
    for (const char* ending : {"", " ", "\\n"}) spot.propose(inner, std::string(trimmed(words)) + ending, 2.3);
}

void change_number(const Spot& spot) {
    const std::string_view text = spot.text();
    if (spot.node().kind != Kind::number) return;
    std::int64_t integer = 0;
    double real = 0;
    const char* const integer_end = std::from_chars(text.begin(), text.end(), integer).ptr;
    const char* const real_end = std::from_chars(text.begin(), text.end(), real).ptr;
    if (integer_end == real_end && integer < std::int64_t{1} << 62 && !text.starts_with("0x")) {
        change_integer(spot, integer);
        replace_integer(spot, integer);
    }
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
    // `i < n + 1` reads better than `i - 1 < n`.
    const double place = is_test && &node == &spot.parent().children.front() ? 0.3 : 0;
    const double cost = place + (spot.is_operand() ? 3 : spot.is_in_loop_header() ? 1.5 : is_test ? 1.9 : 2.2);
    for (const char* step : {"+ 1", "- 1"})
        spot.propose(spelled(spot.is_operand() ? "({} {})" : "{} {}", spot.text(), step), cost);
    // A range that should start at 1.
    const auto& siblings = spot.parent().children;
    if (siblings.size() == 2 && spot.outline.text(siblings[0]) == spot.spelling.range_function)
        spot.propose(fmt::format("1, {}", spot.text()), 1.5);
}

void add_term(const Spot& spot) {
    constexpr std::size_t most_names = 5;
    constexpr std::size_t most_moduli = 4;
    const Node& node = spot.node();
    if (!node.may_be_number() || !spot.is_result() ||
        (node.kind == Kind::number && spot.sign_of(spot.parent()).size() < 2))
        return;
    const std::string operand = spelled(node.kind == Kind::operation ? "({})" : "{}", spot.text());
    spot.propose(operand + " * 2", 3.8);
    spot.propose(fmt::format("{} {} 2", operand, spot.spelling.quotient), 3.8);
    spot.propose("-" + operand, 3.8);
    for (const char* bound : {"0", "1"})
        spot.propose(spelled(spot.spelling.larger, spot.text(), std::string(bound) + (node.type == "long" ? "LL" : "")),
                     3.4);
    std::vector<std::string_view> names = spot.names_like(node);
    names.resize(std::min(names.size(), most_names));
    for (const std::string_view name : names) {
        for (const char* sign : {"+", "-"}) spot.propose(fmt::format("{} {} {}", spot.text(), sign, name), 4.2);
        for (const std::string_view pattern : {spot.spelling.larger, spot.spelling.smaller})
            spot.propose(spelled(pattern, spot.text(), name), 4.2);
    }
    // `hour -= 1` may have to go round.
    const Node& around = spot.parent();
    const std::string_view sign = spot.sign_of(around);
    const std::span numbers(spot.ingredients.numbers);
    for (const std::int64_t modulus : numbers.last(std::min(numbers.size(), most_moduli)))
        if (sign == "+=" || sign == "-=" || sign == "*=")
            spot.propose(spot.outline.text(around),
                         fmt::format("{0} = ({0} {1} {2}) % {3}", spot.outline.text(around.children[0]), sign[0],
                                     operand, modulus),
                         3.9);
        else
            spot.propose(fmt::format("{} % {}", operand, modulus), 3.9);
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
