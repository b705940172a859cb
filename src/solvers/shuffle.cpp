#include "puri/shuffle.hpp"

#include <algorithm>
#include <bitset>
#include <cstring>
#include <numeric>
#include <stdexcept>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace puri::shuffle {
namespace {

const Permutation& named(std::span<const Permutation> shuffles, std::uint32_t entry) {
    if (entry >= shuffles.size()) throw std::out_of_range("the log names a shuffle that does not exist");
    return shuffles[entry];
}

#ifdef __x86_64__

/// table[position] for 32 positions at once. One byte shuffle reaches only 16 entries, so there are four, and bits 4
/// and 5 of each position choose among them.
[[gnu::target("avx2")]] inline __m256i look_up(const std::uint8_t* table, __m256i positions) {
    const auto* rows = reinterpret_cast<const __m128i*>(table);
    std::int32_t last_four = 0;
    std::memcpy(&last_four, table + 48, sizeof last_four);
    const __m256i from_0 = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(rows)), positions);
    const __m256i from_16 = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(rows + 1)), positions);
    const __m256i from_32 = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(rows + 2)), positions);
    const __m256i from_48 = _mm256_shuffle_epi8(_mm256_set1_epi32(last_four), positions);
    // A blend looks at the top bit of each byte.
    const __m256i bit_4 = _mm256_slli_epi16(positions, 3);
    const __m256i bit_5 = _mm256_slli_epi16(positions, 2);
    return _mm256_blendv_epi8(_mm256_blendv_epi8(from_0, from_16, bit_4), _mm256_blendv_epi8(from_32, from_48, bit_4),
                              bit_5);
}

/// Follows each position back through the log, to where its card began. Going backwards makes the shuffles the tables,
/// which never change, so the deck stays in two registers that do not wait for each other.
[[gnu::target("avx2")]] void trace_back(std::array<std::uint8_t, deck_size>& positions,
                                        std::span<const Permutation> shuffles, std::span<const std::uint32_t> log) {
    static_assert(sizeof(Permutation) == deck_size);
    // The two halves overlap, as 52 is less than 64.
    auto* top_half = reinterpret_cast<__m256i*>(positions.data());
    auto* bottom_half = reinterpret_cast<__m256i*>(positions.data() + deck_size - 32);
    __m256i top = _mm256_loadu_si256(top_half);
    __m256i bottom = _mm256_loadu_si256(bottom_half);
    for (std::size_t left = log.size(); left > 0; --left) {
        const auto* table = reinterpret_cast<const std::uint8_t*>(&named(shuffles, log[left - 1]));
        top = look_up(table, top);
        bottom = look_up(table, bottom);
    }
    _mm256_storeu_si256(top_half, top);
    _mm256_storeu_si256(bottom_half, bottom);
}

/// The same where one instruction looks up all 52.
[[gnu::target("avx512bw,avx512vbmi")]] void trace_back_at_once(std::array<std::uint8_t, deck_size>& positions,
                                                               std::span<const Permutation> shuffles,
                                                               std::span<const std::uint32_t> log) {
    constexpr __mmask64 cards = (__mmask64{1} << deck_size) - 1;
    __m512i all = _mm512_maskz_loadu_epi8(cards, positions.data());
    for (std::size_t left = log.size(); left > 0; --left)
        all = _mm512_maskz_permutexvar_epi8(~__mmask64{0}, all,
                                            _mm512_maskz_loadu_epi8(cards, &named(shuffles, log[left - 1])));
    _mm512_mask_storeu_epi8(positions.data(), cards, all);
}

#endif

} // namespace

Permutation::Permutation() : sources_() {
    std::iota(sources_.begin(), sources_.end(), std::uint8_t{0});
}

std::variant<Permutation, Flaw> Permutation::from_numbers(std::span<const int, deck_size> numbers) {
    Permutation shuffle;
    std::bitset<deck_size + 1> seen;
    for (std::size_t j = 0; j < deck_size; ++j) {
        const int number = numbers[j];
        if (number < 1 || number > int{deck_size} || seen[number]) {
            int missing = 1;
            while (std::ranges::find(numbers, missing) != numbers.end()) ++missing;
            return Flaw{j, missing};
        }
        seen[number] = true;
        shuffle.sources_[j] = static_cast<std::uint8_t>(number - 1);
    }
    return shuffle;
}

Permutation Permutation::then(const Permutation& next) const {
    Permutation both = *this;
    for (std::size_t j = 0; j < deck_size; ++j) both.sources_[j] = sources_[next[j]];
    return both;
}

Permutation compose(std::span<const Permutation> shuffles, std::span<const std::uint32_t> log,
                    [[maybe_unused]] Kernel kernel) {
    Permutation whole;
#ifdef __x86_64__
    if (kernel == Kernel::fastest && __builtin_cpu_supports("avx512vbmi")) {
        trace_back_at_once(whole.sources_, shuffles, log);
        return whole;
    }
    if (kernel != Kernel::portable && __builtin_cpu_supports("avx2")) {
        trace_back(whole.sources_, shuffles, log);
        return whole;
    }
#endif
    for (const std::uint32_t entry : log) whole = whole.then(named(shuffles, entry));
    return whole;
}

std::string card_name(std::size_t card) {
    constexpr std::array ranks{"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    constexpr std::array suits{"Clubs", "Diamonds", "Hearts", "Spades"};
    return std::string(ranks[card % ranks.size()]) + " of " + suits.at(card / ranks.size());
}

} // namespace puri::shuffle
