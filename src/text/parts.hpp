#pragma once

#include <string_view>

namespace puri {

/// `text` from `offset` on; empty for npos.
std::string_view from(std::string_view text, std::size_t offset);

/// The line of `text` around `offset`.
std::string_view line_around(std::string_view text, std::size_t offset);

/// What follows the first `opening` in `text`, up to `closing` or the end of its line. Empty if there is none.
std::string_view between(std::string_view text, std::string_view opening, std::string_view closing = "\n");

} // namespace puri
