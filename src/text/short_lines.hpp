#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Millions of short lines are slow to read a byte at a time, because the processor cannot guess where each ends.
// Here the ends are found 64 bytes at a time, and a number is read in one piece, with no branch on its length.

namespace puri {

/// Bit i tells whether block[i] is a line feed, for 64 bytes.
inline std::uint64_t line_feeds(const char* block) {
    std::uint64_t found = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (int i = 0; i < 64; i += 16) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(block + i));
        found |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n')))) << i;
    }
#else
    for (int i = 0; i < 64; ++i) found |= std::uint64_t{block[i] == '\n'} << i;
#endif
    return found;
}

struct Offered {
    std::size_t lines = 0;
    std::size_t bytes = 0;
};

template <bool with_returns, class Take>
[[gnu::always_inline]] inline Offered offer_lines_of(std::string_view text, Take take) {
    Offered taken;
    for (std::size_t block = 0; block + 64 + 8 <= text.size(); block += 64) {
        for (std::uint64_t ends = line_feeds(&text[block]); ends != 0; ends &= ends - 1) {
            const std::size_t end = block + static_cast<unsigned>(std::countr_zero(ends));
            const std::size_t length = end - taken.bytes - (with_returns && text[end - 1] == '\r' ? 1 : 0);
            if (!take(std::string_view(&text[taken.bytes], length))) return taken;
            taken = {taken.lines + 1, end + 1};
        }
    }
    return taken;
}

/// Gives lines, without their LF, to `take` until it returns false, and counts those taken. If the first ends in CRLF,
/// each is without its CR too. It stops short of the end of `text`, so that eight bytes can be read from the start of
/// any line. `text` starts with no LF. Inlined, it keeps what `take` counts in registers.
template <class Take>
[[gnu::always_inline]] inline Offered offer_lines(std::string_view text, Take take) {
    const std::string_view start = text.substr(0, 16);
    return start.substr(0, start.find('\n')).ends_with('\r') ? offer_lines_of<true>(text, take)
                                                             : offer_lines_of<false>(text, take);
}

/// The value of as many digits as `Lanes` has bytes, or fewer; 0 for any other text.
template <class Lanes>
inline std::uint32_t number_in_lanes(std::string_view digits) {
    constexpr Lanes each_byte = ~Lanes{0} / 0xff;
    Lanes lanes = 0;
    std::memcpy(&lanes, digits.begin(), sizeof lanes);
    // The shift drops what follows the number, and brings in leading zeros.
    lanes = (lanes ^ ('0' * each_byte)) << (8 * (sizeof lanes - digits.size()));
    const bool any_past_nine = ((lanes | (lanes + (0x7f - 9) * each_byte)) & (0x80 * each_byte)) != 0;
    if (any_past_nine) return 0;
    // Neighbours merge into lanes of two digits, then four, then eight.
    lanes = (lanes * (10 << 8 | 1) >> 8) & static_cast<Lanes>(0x00ff00ff00ff00ff);
    lanes = lanes * (100 << 16 | 1) >> 16;
    if constexpr (sizeof lanes == 8) lanes = (lanes & 0x0000ffff0000ffff) * (Lanes{10000} << 32 | 1) >> 32;
    return static_cast<std::uint32_t>(lanes);
}

/// The value of one to eight digits, or 0 for any other text. Needs eight readable bytes from `digits.data()` on.
inline std::uint32_t short_number(std::string_view digits) {
    if (std::endian::native != std::endian::little) return 0;
    if (digits.size() - 1 < 4) [[likely]]
        return number_in_lanes<std::uint32_t>(digits);
    return digits.size() - 1 < 8 ? number_in_lanes<std::uint64_t>(digits) : 0;
}

} // namespace puri
