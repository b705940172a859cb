#pragma once

#include "text/message.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace puri::report {

/// How text is set for a terminal. Colour only ever repeats what the words and marks already say.
struct Style {
    Lang lang = Lang::en;
    bool color = false;
    std::size_t width = 80;

    std::string bold(std::string_view text) const { return painted("1", text); }
    std::string dim(std::string_view text) const { return painted("2", text); }
    std::string red(std::string_view text) const { return painted("1;31", text); }
    std::string green(std::string_view text) const { return painted("1;32", text); }
    std::string yellow(std::string_view text) const { return painted("1;33", text); }
    std::string cyan(std::string_view text) const { return painted("1;36", text); }

private:
    std::string painted(std::string_view code, std::string_view text) const {
        return color ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
    }
};

/// `text` with spaces after it, up to `width` columns.
std::string padded(std::string_view text, std::size_t width);

/// `text` broken at spaces to fit `width` columns. Its first line starts with `lead`, and the others with as many
/// spaces. Line breaks in it are kept, and the result ends with one.
std::string wrapped(std::string_view text, std::size_t width, std::string_view lead = "");

/// The first `lines` lines of a user's text, made visible and cut to `width`, with a last line that counts the rest.
std::string text_head(std::string_view text, std::size_t lines, std::size_t width, Lang lang);

/// `text` with four spaces before each line that is not empty.
std::string indented(std::string_view text);

} // namespace puri::report
