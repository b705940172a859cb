#include "run/calls/value.hpp"

#include "text/words.hpp"

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <array>
#include <charconv>

namespace puri::run {
namespace {

using Kind = Value::Kind;

constexpr std::string_view controls = "\b\f\n\r\t";
constexpr std::string_view control_letters = "bfnrt";

void write_text(std::string_view text, char quote, std::string& out) {
    out += quote;
    for (const char c : text) {
        if (c == quote || c == '\\')
            out += {'\\', c};
        else if (contains(controls, c))
            out += {'\\', control_letters[controls.find(c)]};
        else if (static_cast<unsigned char>(c) < ' ')
            out += fmt::format("\\u{:04x}", int{c});
        else
            out += c;
    }
    out += quote;
}

void write(const Value& value, const Notation& notation, std::string& out) {
    switch (value.kind) {
    case Kind::nothing: out += notation.nothing; return;
    case Kind::truth: out += value.text == "true" ? notation.yes : notation.no; return;
    case Kind::integer: out.append(value.text).append(notation.after_integer); return;
    case Kind::real: out += value.text; return;
    case Kind::text: write_text(value.text, notation.quote, out); return;
    case Kind::list: break;
    }
    out += notation.open;
    for (const Value& item : value.items) {
        if (&item != value.items.data()) out += ", ";
        write(item, notation, out);
    }
    out += notation.close;
}

bool take(std::string_view& rest, std::string_view sign) {
    if (!rest.starts_with(sign)) return false;
    rest.remove_prefix(sign.size());
    return true;
}

void skip_spaces(std::string_view& rest) {
    while (take(rest, " ") || take(rest, "\n") || take(rest, "\r")) continue;
}

/// After a backslash. One that escapes nothing stands for itself.
std::string take_escaped(std::string_view& rest) {
    const char sign = rest.empty() ? ' ' : rest.front();
    if (unsigned unit = 0;
        sign == 'u' && rest.size() > 4 && std::from_chars(&rest[1], &rest[1] + 4, unit, 16).ptr == &rest[1] + 4) {
        rest.remove_prefix(5);
        std::string character;
        return icu::UnicodeString(static_cast<char16_t>(unit)).toUTF8String(character);
    }
    if (!contains(control_letters, sign) && !contains("\"'\\/", sign)) return "\\";
    rest.remove_prefix(1);
    return {contains(control_letters, sign) ? controls[control_letters.find(sign)] : sign};
}

std::optional<Value> take_text(std::string_view& rest, std::string_view closing) {
    Value value{Kind::text};
    while (!take(rest, closing)) {
        if (rest.empty() || rest.front() == '\n') return std::nullopt;
        const char next = rest.front();
        rest.remove_prefix(1);
        if (next == '\\')
            value.text += take_escaped(rest);
        else
            value.text += next;
    }
    return value;
}

Kind kind_of_word(std::string_view word) {
    const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
    const std::size_t whole = std::min(digits.find_first_not_of("0123456789"), digits.size());
    if (whole == 0 || (whole > 1 && digits[0] == '0')) return Kind::text;
    if (whole == digits.size()) return Kind::integer;
    double real = 0;
    const bool is_real = std::from_chars(digits.begin(), digits.end(), real).ptr == digits.end();
    return is_real && !digits.ends_with('.') && !contains(digits, ".e") ? Kind::real : Kind::text;
}

std::optional<Value> take_word(std::string_view& rest, std::string_view stops) {
    std::string_view word = rest.substr(0, rest.find_first_of(stops));
    word = word.substr(0, word.find_last_not_of(" \r") + 1);
    if (word.empty() || word.starts_with('{')) return std::nullopt;
    rest.remove_prefix(word.size());
    if (word == "true" || word == "True" || word == "false" || word == "False")
        return Value{Kind::truth, lower_case(word)};
    if (word == "null" || word == "None") return Value();
    return Value{kind_of_word(word), std::string(word)};
}

std::optional<Value> take_at_depth(std::string_view& rest, std::string_view stops, std::size_t depth) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    for (const auto& [opening, closing] : quotes)
        if (take(rest, opening)) return take_text(rest, closing);
    if (!rest.starts_with('[')) return take_word(rest, stops);
    if (depth == most_list_depth) return std::nullopt;
    rest.remove_prefix(1);
    Value list{Kind::list};
    for (skip_spaces(rest); !take(rest, "]"); skip_spaces(rest)) {
        auto item = take_at_depth(rest, ",]\t\n", depth + 1);
        if (!item) return std::nullopt;
        list.items.push_back(std::move(*item));
        skip_spaces(rest);
        if (!take(rest, ",") && !rest.starts_with(']')) return std::nullopt;
    }
    return list;
}

} // namespace

std::string written(const Value& value, const Notation& notation) {
    std::string out;
    write(value, notation, out);
    return out;
}

std::optional<Value> take_value(std::string_view& rest, std::string_view stops) {
    return take_at_depth(rest, stops, 0);
}

} // namespace puri::run
