#include "functions/value.hpp"

#include "text/words.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <array>
#include <charconv>
#include <cstdint>

namespace puri::functions {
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

/// A tab ends a cell of a table, except where it indents a line.
void skip_spaces(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \r"), rest.size()));
    if (rest.starts_with('\n')) rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
}

/// Takes `opening`, a number of `digits` hexadecimal digits and `closing`, if they come next.
std::optional<UChar32> take_code(std::string_view& rest, std::string_view opening, std::size_t digits,
                                 std::string_view closing = "") {
    std::string_view after = rest;
    if (!take(after, opening) || digits == 0 || after.size() < digits) return std::nullopt;
    std::uint32_t code = 0;
    const auto [end, failure] = std::from_chars(after.begin(), after.begin() + digits, code, 16);
    if (failure != std::errc{} || end != after.begin() + digits || code > UCHAR_MAX_VALUE) return std::nullopt;
    after.remove_prefix(digits);
    if (!take(after, closing)) return std::nullopt;
    rest = after;
    return static_cast<UChar32>(code);
}

/// A character by its number, as JSON, Python or JavaScript escapes it. JSON writes an emoji as two surrogates.
std::optional<UChar32> take_numbered_character(std::string_view& rest) {
    if (rest.starts_with("\\u{")) return take_code(rest, "\\u{", rest.substr(3, 7).find('}'), "}");
    if (rest.starts_with("\\U")) return take_code(rest, "\\U", 8);
    const auto first = take_code(rest, "\\u", 4);
    const auto second = first && U16_IS_LEAD(*first) ? take_code(rest, "\\u", 4) : std::nullopt;
    return second && U16_IS_TRAIL(*second) ? U16_GET_SUPPLEMENTARY(*first, *second) : first;
}

/// A backslash that escapes nothing stands for itself. Half of a surrogate pair is no character, and gives nothing.
std::optional<std::string> take_escaped(std::string_view& rest) {
    if (std::string_view after = rest; const auto code = take_numbered_character(after)) {
        if (U_IS_SURROGATE(*code)) return std::nullopt;
        rest = after;
        std::string character;
        return icu::UnicodeString(*code).toUTF8String(character);
    }
    rest.remove_prefix(1);
    const char sign = rest.empty() ? ' ' : rest.front();
    if (!contains(control_letters, sign) && !contains("\"'\\/", sign)) return "\\";
    rest.remove_prefix(1);
    return std::string{contains(control_letters, sign) ? controls[control_letters.find(sign)] : sign};
}

std::optional<Value> take_text(std::string_view& rest, std::string_view closing) {
    Value value{Kind::text};
    while (!take(rest, closing)) {
        if (rest.empty() || rest.front() == '\n') return std::nullopt;
        if (rest.front() != '\\') {
            value.text += rest.front();
            rest.remove_prefix(1);
        } else if (const auto character = take_escaped(rest)) {
            value.text += *character;
        } else {
            return std::nullopt;
        }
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

using Unquoted = std::vector<std::string_view>;

std::optional<Value> take_word(std::string_view& rest, std::string_view stops, Unquoted* unquoted) {
    std::string_view word = rest.substr(0, rest.find_first_of(stops));
    word = word.substr(0, word.find_last_not_of(" \r") + 1);
    if (word.empty() || word.starts_with('{')) return std::nullopt;
    rest.remove_prefix(word.size());
    if (word == "true" || word == "True" || word == "false" || word == "False")
        return Value{Kind::truth, lower_case(word)};
    if (word == "null" || word == "None") return Value();
    const Kind kind = kind_of_word(word);
    if (kind == Kind::text && unquoted != nullptr) unquoted->push_back(word);
    return Value{kind, std::string(word)};
}

std::optional<Value> take_at_depth(std::string_view& rest, std::string_view stops, Unquoted* unquoted,
                                   std::size_t depth) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    for (const auto& [opening, closing] : quotes)
        if (take(rest, opening)) return take_text(rest, closing);
    if (!rest.starts_with('[')) return take_word(rest, stops, unquoted);
    if (depth == most_list_depth) return std::nullopt;
    rest.remove_prefix(1);
    Value list{Kind::list};
    for (skip_spaces(rest); !take(rest, "]"); skip_spaces(rest)) {
        auto item = take_at_depth(rest, ",]\t\n", unquoted, depth + 1);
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

std::optional<Value> take_value(std::string_view& rest, std::string_view stops, Unquoted* unquoted) {
    return take_at_depth(rest, stops, unquoted, 0);
}

} // namespace puri::functions
