#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace puri {

/// What each line of a long log looks like: a number from 1 to `most`, and perhaps a space and an ASCII letter.
struct LineShape {
    std::uint32_t most = 999;
    bool has_letter = false;
};

/// The number of such a line in the low 16 bits, and its letter as a capital in the next 8.
using ShortLine = std::uint32_t;

struct LinesRead {
    std::size_t lines = 0;
    std::size_t bytes = 0;
};

/// Fills `lines` from text[start] on, until a line has another shape, another ending than the first, or more than three
/// digits. It reads nothing if `start` is below 8, and may leave the lines that end in the last 63 bytes.
LinesRead read_short_lines(std::string_view text, std::size_t start, LineShape shape, std::span<ShortLine> lines);

} // namespace puri
