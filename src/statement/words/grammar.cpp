#include "statement/words/grammar.hpp"

#include "text/words.hpp"

#include <cstdlib>

namespace puri::statement {
namespace {

using Kind = Formula::Kind;

constexpr int most_formula_depth = 12;

/// "a-f" gives "abcdef".
std::string letters_in(std::string_view ranges) {
    std::string letters;
    for (std::size_t at = 0; at < ranges.size(); ++at) {
        const bool is_range = at + 2 < ranges.size() && ranges[at + 1] == '-';
        const int last = static_cast<unsigned char>(ranges[at + (is_range ? 2 : 0)]);
        for (int c = static_cast<unsigned char>(ranges[at]); c <= last; ++c) letters += static_cast<char>(c);
        at += is_range ? 2 : 0;
    }
    return letters;
}

/// The items of a list in words whose quotes were lost in copying, as in `#, . or S`.
Formula bare_words(std::string_view text) {
    Formula list{Kind::list};
    for (std::string_view word : split_words(text)) {
        if (word.size() > 1 && word.ends_with(',')) word.remove_suffix(1);
        if (word != "and" && word != "or") list.parts.push_back({Kind::word, std::string(word)});
    }
    return list;
}

} // namespace

bool Grammar::take(std::string_view sign) {
    const std::string_view next = rest.substr(std::min(rest.find_first_not_of(' '), rest.size()));
    if (!next.starts_with(sign)) return false;
    rest = next.substr(sign.size());
    return true;
}

std::string Grammar::take_sign(std::string_view signs) {
    for (const std::string_view sign : split_words(signs))
        if (take(sign)) return std::string(sign);
    return "";
}

/// A comma after a number, or before one, ends the comparison: `1 <= k <= 9, 1 <= n`.
Formulas Grammar::take_operands(bool may_be_several) {
    Formulas operands;
    for (std::string_view before = rest;; before = rest) {
        const bool goes_on = operands.empty() || (may_be_several && !operands.back().is_number() && take(","));
        auto operand = goes_on ? take_value() : std::nullopt;
        if (!operand || (!operands.empty() && operand->is_number())) {
            rest = before;
            return operands;
        }
        operands.push_back(std::move(*operand));
    }
}

std::optional<Formula> Grammar::take_comparisons() {
    constexpr std::string_view signs = "<= >= != < > =";
    const std::string_view start = rest;
    Formula all{Kind::operation, "all"};
    Formulas left = take_operands(true);
    while (!left.empty()) {
        const std::string_view before = rest;
        const std::string sign = take_sign(signs);
        const std::string_view after_sign = rest;
        Formulas right = sign.empty() ? Formulas() : take_operands(all.parts.empty());
        // Only `0 <= a, b` may end in a list. After any other comparison, the comma belongs to the sentence.
        if (right.size() > 1 && !left[0].is_number() && Grammar(*this).take_sign(signs).empty()) {
            rest = after_sign;
            right = take_operands(false);
        }
        if (right.empty()) rest = before;
        for (const Formula& a : left)
            for (const Formula& b : right) all.parts.push_back({Kind::operation, sign, {a, b}});
        left = std::move(right);
    }
    if (!all.parts.empty()) return all;
    rest = start;
    return std::nullopt;
}

std::optional<Formula> Grammar::take_value() {
    auto sum = take_product();
    for (std::string_view before = rest; sum; before = rest) {
        const std::string sign = take_sign("+ -");
        auto term = sign.empty() ? std::nullopt : take_product();
        if (!term) {
            rest = before;
            break;
        }
        sum = operation(sign, {std::move(*sum), std::move(*term)});
    }
    return sum;
}

std::optional<Formula> Grammar::take_product() {
    auto product = take_power();
    for (std::string_view before = rest; product; before = rest) {
        // As in 2N and N(N-1). A word after a number is a unit or prose, unless it starts with a known name.
        const bool may_multiply = product->kind != Kind::word && product->kind != Kind::letters;
        const bool is_adjacent = may_multiply && (rest.starts_with('(') || known_.contains(name_at_start()));
        const std::string sign = is_adjacent ? "*" : take_sign("* / %");
        auto factor = sign.empty() ? std::nullopt : take_power();
        if (!factor || factor->kind == Kind::list) {
            rest = before;
            break;
        }
        product = operation(sign, {std::move(*product), std::move(*factor)});
    }
    return product;
}

std::optional<Formula> Grammar::take_power() {
    const std::string_view start = rest;
    const bool is_negative = take("-");
    auto base = take_atom();
    if (!base) {
        rest = start;
        return std::nullopt;
    }
    if (const std::string_view before = rest; take("^")) {
        const Number sign = take("-") ? -1 : 1;
        if (auto exponent = take_atom(); exponent && exponent->is_number())
            base = operation("^", {std::move(*base), number(sign * exponent->number)});
        else if (exponent && sign > 0)
            base = operation("^", {std::move(*base), std::move(*exponent)});
        else
            rest = before;
    }
    return is_negative ? operation("-", {number(0), std::move(*base)}) : base;
}

std::optional<Formula> Grammar::take_atom() {
    if (depth_ >= most_formula_depth) return std::nullopt;
    const std::string_view start = rest;
    take("");
    if (rest.empty()) return std::nullopt;
    ++depth_;
    auto atom = is_digit(rest[0]) ? take_number() : is_letter(rest[0]) ? take_name() : take_quoted();
    if (!atom && !is_letter(rest[0])) atom = take_enclosed();
    --depth_;
    if (!atom) rest = start;
    return atom;
}

std::optional<Formula> Grammar::take_number() {
    const auto end_of_digits = [&](std::size_t from) {
        return std::min(rest.find_first_not_of("0123456789", from), rest.size());
    };
    std::size_t end = end_of_digits(0);
    if (end + 1 < rest.size() && contains(".e", rest[end]) && is_digit(rest[end + 1])) end = end_of_digits(end + 1);
    const std::string digits(rest.substr(0, end));
    rest.remove_prefix(end);
    return number(std::strtold(digits.c_str(), nullptr));
}

std::optional<Formula> Grammar::take_quoted() {
    for (const auto& [opening, closing] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"\"", "\""}, {"'", "'"}, {"`", "`"}, {"«", "»"}, {"⟦", "⟧"}, {"⟨", "⟩"}}) {
        const std::size_t end = rest.starts_with(opening) ? rest.find(closing, opening.size()) : std::string_view::npos;
        if (end == std::string_view::npos) continue;
        const std::string inside(rest.substr(opening.size(), end - opening.size()));
        rest.remove_prefix(end + closing.size());
        if (opening == "⟨") return held_[std::stoul(inside.substr(1))];
        if (opening == "⟦") return bare_words(inside);
        return opening == "«" ? Formula{Kind::letters, letters_in(inside)} : Formula{Kind::word, inside};
    }
    return std::nullopt;
}

std::optional<Formulas> Grammar::take_list(std::string_view closing) {
    Formulas items;
    while (items.empty() || take(",")) {
        auto item = take_value();
        if (!item) return std::nullopt;
        items.push_back(std::move(*item));
    }
    return take(closing) ? std::optional(std::move(items)) : std::nullopt;
}

std::optional<Formula> Grammar::take_enclosed() {
    const std::string opening = take_sign("( [ { |");
    auto items = opening.empty() ? std::nullopt : take_list(filled(opening, {{"(", ")"}, {"[", "]"}, {"{", "}"}}));
    if (!items) return std::nullopt;
    if (opening == "|") return operation("abs", std::move(*items));
    return items->size() == 1 && opening != "[" ? items->front() : Formula{Kind::list, opening, std::move(*items)};
}

/// A whole word, unless that is unknown and made of known capitals.
std::string_view Grammar::name_at_start() const {
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_name_letter));
    const auto is_known_capital = [&](const char& c) { return c <= 'Z' && known_.contains(std::string_view(&c, 1)); };
    return !known_.contains(word) && std::ranges::all_of(word, is_known_capital) ? word.substr(0, 1) : word;
}

std::optional<Formula> Grammar::take_name() {
    Formula name = named(std::string(name_at_start()));
    rest.remove_prefix(name.text.size());
    if (rest.starts_with('(') && name.text.size() > 2) {
        rest.remove_prefix(1);
        auto arguments = take_list(")");
        return arguments ? std::optional(operation(name.text, std::move(*arguments))) : std::nullopt;
    }
    while (rest.starts_with('[')) {
        rest.remove_prefix(1);
        auto indexes = take_list("]");
        if (!indexes) return std::nullopt;
        std::ranges::move(*indexes, std::back_inserter(name.parts));
    }
    return take(".length") ? operation("len", {std::move(name)}) : name;
}

} // namespace puri::statement
