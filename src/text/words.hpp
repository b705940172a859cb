#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace puri {

/// ASCII white space, whatever the locale.
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_name_letter(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

constexpr bool contains(std::string_view text, char letter) {
    return text.find(letter) != std::string_view::npos;
}

/// `text` without ASCII white space at its ends.
constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

/// The lines of `text`, without their LF or CRLF. A final line break adds no empty line.
std::vector<std::string_view> split_lines(std::string_view text);

/// The runs of `text` between ASCII white space.
std::vector<std::string_view> split_words(std::string_view text);

/// Whether `word` is one of `words`, which spaces separate.
bool is_among(std::string_view word, std::string_view words);

/// `text` with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// Pairs of a piece of text, such as "{source}", and what takes its place.
using Replacements = std::vector<std::pair<std::string, std::string>>;

/// `text` with its replacements filled, in one pass: what is filled in is not searched again.
std::string filled(std::string_view text, const Replacements& replacements);

/// How few letters must be added, dropped or replaced. The time goes with the product of the lengths.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// The name that `typed` most likely misspells, if any is close.
std::optional<std::string> nearest_name(std::string_view typed, std::span<const std::string> names);

} // namespace puri
