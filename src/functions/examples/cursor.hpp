#pragma once

#include "functions/examples/examples.hpp"

namespace puri::functions {

/// Takes values and words from the text of some examples, whose lines end in LF.
class ExampleCursor {
public:
    ExampleCursor(const std::string& origin, std::string_view text) : rest(text), origin_(origin), text_(text) {}

    /// What is not read yet.
    std::string_view rest;

    /// The texts without quotes in the value that was taken last.
    std::vector<std::string_view> unquoted;

    std::string_view line() const { return rest.substr(0, rest.find('\n')); }
    bool line_is_over() const { return rest.empty() || rest.front() == '\n'; }
    void skip(std::string_view letters) { rest.remove_prefix(std::min(rest.find_first_not_of(letters), rest.size())); }
    void skip_line() { rest.remove_prefix(std::min(line().size() + 1, rest.size())); }
    bool take(std::string_view sign);

    /// Takes a literal. One without quotes ends at any of `stops`. Throws an Error that calls it `name`.
    Value take_value(const Message& name, std::string_view stops);

    /// The place where a part of the text starts.
    Place place(std::string_view part) const { return place_at(origin_, text_, part.data() - text_.data()); }

    /// For an unquoted text that `may_be_no_text`.
    Error unclear(std::string_view word) const;

private:
    const std::string& origin_;
    std::string_view text_;
};

/// Whether a word without quotes is likely a number or a boolean in a spelling that puri does not read, such as
/// `1 500` or `TRUE`, or stands for values that were left out.
bool may_be_no_text(std::string_view word);

/// Whether a word is made of ASCII letters, digits and `_`, and does not start with a digit.
bool is_parameter_name(std::string_view word);

// The two ways in which sites show examples. Each throws an Error with the place of a fault.

/// Programmers' table.
Examples read_table_of_examples(const std::string& origin, std::string_view text);

/// LeetCode's lines. Nothing if no line starts with the label `Input`.
std::optional<Examples> read_labelled_examples(const std::string& origin, std::string_view text);

} // namespace puri::functions
