#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace puri {

/// A file's bytes as UTF-8. A byte-order mark names the encoding and is dropped; without one, nothing changes.
std::string decode(std::string bytes);

/// The offset of the first byte of `text` that is not UTF-8, or npos.
std::size_t find_malformed(std::string_view text);

/// How many characters `text` holds. Each malformed sequence counts as one.
std::size_t count_characters(std::string_view text);

/// The terminal columns that `text` fills: two for each Korean syllable.
std::size_t display_width(std::string_view text);

/// One line of a user's text, safe to print: control, invisible and malformed bytes become \r, \x1b, \u00a0 and so on.
std::string visible(std::string_view text);

/// `visible` for the first, or last, characters that fit `width` columns, with "…" where the rest was cut.
std::string visible_head(std::string_view text, std::size_t width);
std::string visible_tail(std::string_view text, std::size_t width);

} // namespace puri
