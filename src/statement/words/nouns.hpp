#pragma once

#include "text/words.hpp"

// Programmers often calls a value by a Korean noun, and not by its parameter's name.

namespace puri::statement {

/// For each noun in a list such as `[비율, 가격]`, a name that a formula can hold.
Replacements nouns_for_columns(std::span<const std::string> lines);

/// The constraints may say `array` or `computer` for a parameter that the examples call `arr` or `computers`.
Replacements other_spellings(std::span<const std::string> lines, std::span<const std::string> parameters);

/// How many words of the subject of `sentence` stand in the phrase with which the story introduces `parameter`.
std::size_t words_in_common(std::span<const std::string> story, std::string_view sentence,
                            const std::string& parameter);

} // namespace puri::statement
