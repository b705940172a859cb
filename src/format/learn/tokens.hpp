#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puri::learn {

struct Token {
    enum class Kind { name, number, text, letter, sign };
    Kind kind = Kind::sign;
    std::string text;        ///< Of a text or a letter: what it stands for, without quotes and escapes.
    std::size_t partner = 0; ///< Of an opening bracket: the index of the one that closes it.

    bool is(std::string_view word) const { return text == word && (kind == Kind::sign || kind == Kind::name); }
    bool opens() const { return partner != 0; }
};

/// The tokens of a C++ source, without its comments and preprocessor lines.
/// None at all if its brackets do not pair up, or nest more than 64 deep.
std::vector<Token> tokens_of(std::string_view source);

} // namespace puri::learn
