#pragma once

#include "hunt/search/constants.hpp"
#include "why/evidence.hpp"

namespace puri::why {

/// What an edit may bring into a source, besides the source's own parts.
struct Ingredients {
    std::vector<std::int64_t> numbers;  ///< The constants of the solution and the reference.
    std::vector<std::string> texts;     ///< Theirs too, and the words of the expected outputs.
    std::vector<std::string> words;     ///< Those words alone.
    std::vector<std::string> answers;   ///< The short expected outputs of the first few failures.
    std::optional<std::int64_t> offset; ///< If every wrong answer is off by the same amount.
    bool is_tiny = false;               ///< Whether the counterexample is.
};

/// Words and answers are taken only if they need no escape between quotes, in any language.
Ingredients ingredients_of(const hunt::Constants& constants, const Evidence& evidence);

} // namespace puri::why
