// Millions of short lines are slow to read a byte at a time, because the processor cannot guess where each ends.
// Here the ends are found 64 bytes at a time. What stands before each is copied out, and eight lines are then read at
// once, with no branch on their lengths.

#include "text/short_lines.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace puri {
namespace {

constexpr std::size_t block_size = 64;
constexpr std::size_t most_stretch = 16 * block_size;

// The same 32 bytes, in lanes of three widths.
using Lanes8 [[gnu::vector_size(32)]] = std::uint8_t;
using Lanes16 [[gnu::vector_size(32)]] = std::uint16_t;
using Lanes32 [[gnu::vector_size(32)]] = std::uint32_t;

/// Four bytes for each line of a stretch. A few too many are written, which costs less than a branch for each.
using Column = std::array<std::uint32_t, most_stretch + 8>;

/// Bit i tells whether block[i] is a line feed.
[[gnu::always_inline]] inline std::uint64_t line_feeds(const char* block) {
    std::uint64_t found = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (std::size_t i = 0; i < block_size; i += 16) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(block + i));
        found |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n')))) << i;
    }
#else
    for (std::size_t i = 0; i < block_size; ++i) found |= std::uint64_t{block[i] == '\n'} << i;
#endif
    return found;
}

template <bool has_letter, bool has_return>
class Stretch {
public:
    std::size_t count = 0;
    Column lines; ///< After `read`. A line of another shape gives 0.

    [[gnu::always_inline]] void add_block(const char* block) {
        std::uint64_t ends = line_feeds(block);
        for (std::size_t at = std::exchange(count, count + std::popcount(ends)); ends != 0; at += 8) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < 8; ++i, ends &= ends - 1) {
                const char* end = block + static_cast<unsigned>(std::countr_zero(ends));
                std::memcpy(&lines[at + i], end - suffix_size - 4, 4);
                if constexpr (suffix_size > 0) std::memcpy(&suffixes_[at + i], end - 4, 4);
            }
        }
    }

    /// Gives the number of lines before the first of another shape.
    [[gnu::always_inline]] std::size_t read(std::uint32_t most) {
        if (count == 0) return 0;
        std::fill_n(&lines[count], 8, lines[0]);
        if constexpr (suffix_size > 0) std::fill_n(&suffixes_[count], 8, suffixes_[0]);
        Lanes32 all_fit = ~Lanes32{};
        for (std::size_t at = 0; at < count; at += 8) read_eight(at, most, all_fit);
        for (int lane = 0; lane < 8; ++lane)
            if (all_fit[lane] == 0) return std::ranges::find(lines, 0) - lines.begin();
        return count;
    }

private:
    static constexpr int suffix_size = (has_letter ? 2 : 0) + (has_return ? 1 : 0);

    [[gnu::always_inline]] void read_eight(std::size_t at, std::uint32_t most, Lanes32& all_fit) {
        Lanes8 text;
        std::memcpy(&text, &lines[at], sizeof text);
        // The last byte that is no digit must end the line before. It and all before it become leading zeros.
        const Lanes8 digits = text - '0';
        auto before = Lanes32(digits > 9);
        before |= before >> 8;
        before |= before >> 16;
        auto fits = Lanes32((before & ~(before >> 8) & Lanes32(text == '\n')) != 0);
        // Neighbours merge into lanes of two digits, and then of four.
        const Lanes16 twos = Lanes16(Lanes32(digits) & ~before) * std::uint16_t{10 << 8 | 1} >> 8;
        Lanes32 whole = Lanes32(twos) * (100 << 16 | 1) >> 16;
        fits &= Lanes32(whole - 1 < most);

        Lanes32 suffix{};
        if constexpr (suffix_size > 0) std::memcpy(&suffix, &suffixes_[at], sizeof suffix);
        if constexpr (has_return) {
            fits &= Lanes32(suffix >> 24 == '\r');
            suffix <<= 8;
        }
        if constexpr (has_letter) {
            const Lanes32 capitals = suffix & 0xdf000000;
            fits &= Lanes32((capitals >> 24) - 'A' < 26) & Lanes32((suffix & 0xff0000) == ' ' << 16);
            whole |= capitals >> 8;
        }
        whole &= fits;
        all_fit &= fits;
        std::memcpy(&lines[at], &whole, sizeof whole);
    }

    Column suffixes_; ///< The last bytes of each line. Until `read`, `lines` has those that end its number.
};

/// The stretches grow, so that little is lost if an early line does not fit.
template <bool has_letter, bool has_return>
[[gnu::always_inline]] inline LinesRead read_stretches(std::string_view text, std::uint32_t most,
                                                       std::span<ShortLine> lines) {
    Stretch<has_letter, has_return> stretch;
    LinesRead done;
    for (std::size_t at = 0; at + block_size <= text.size() && done.lines < lines.size();) {
        const std::size_t room = lines.size() - done.lines;
        const std::size_t size = std::clamp(std::min(2 * at, 2 * room), block_size, most_stretch);
        stretch.count = 0;
        for (const std::size_t end = std::min(at + size, text.size()); at + block_size <= end; at += block_size)
            stretch.add_block(&text[at]);
        const std::size_t taken = std::min(stretch.read(most), room);
        std::copy_n(stretch.lines.begin(), taken, lines.subspan(done.lines).begin());
        done.lines += taken;
        if (taken == 0 || taken < stretch.count) {
            for (std::size_t line = 0; line < taken; ++line) done.bytes = text.find('\n', done.bytes) + 1;
            break;
        }
        done.bytes = text.rfind('\n', at - 1) + 1;
    }
    return done;
}

[[gnu::always_inline]] inline LinesRead read_any(std::string_view text, LineShape shape, std::span<ShortLine> lines) {
    const std::string_view start = text.substr(0, 8);
    const bool has_return = start.substr(0, start.find('\n')).ends_with('\r');
    if (shape.has_letter)
        return has_return ? read_stretches<true, true>(text, shape.most, lines)
                          : read_stretches<true, false>(text, shape.most, lines);
    return has_return ? read_stretches<false, true>(text, shape.most, lines)
                      : read_stretches<false, false>(text, shape.most, lines);
}

#ifdef __x86_64__
[[gnu::target("avx2,bmi,popcnt")]] LinesRead read_with_avx2(std::string_view text, LineShape shape,
                                                            std::span<ShortLine> lines) {
    return read_any(text, shape, lines);
}
#endif

} // namespace

LinesRead read_short_lines(std::string_view text, std::size_t start, LineShape shape, std::span<ShortLine> lines) {
    if (start < 8 || std::endian::native != std::endian::little) return {};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return read_with_avx2(text.substr(start), shape, lines);
#endif
    return read_any(text.substr(start), shape, lines);
}

} // namespace puri
