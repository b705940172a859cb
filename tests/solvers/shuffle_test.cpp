#include "puri/shuffle.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

namespace puri::shuffle {
namespace {

using Numbers = std::array<int, deck_size>;

Numbers in_order() {
    Numbers numbers{};
    std::iota(numbers.begin(), numbers.end(), 1);
    return numbers;
}

Permutation checked(const Numbers& numbers) {
    return std::get<Permutation>(Permutation::from_numbers(numbers));
}

void expect_like_the_naive_twin(const std::vector<Numbers>& written, const std::vector<std::uint32_t>& log) {
    Numbers deck = in_order();
    for (const std::uint32_t entry : log) {
        const Numbers old = deck;
        for (std::size_t j = 0; j < deck_size; ++j) deck[j] = old[written[entry][j] - 1];
    }
    std::vector<Permutation> shuffles(written.size());
    std::ranges::transform(written, shuffles.begin(), checked);
    for (const Kernel kernel : {Kernel::fastest, Kernel::at_most_avx2, Kernel::portable})
        EXPECT_EQ(compose(shuffles, log, kernel), checked(deck));
    const std::span whole(log);
    const std::size_t cut = log.size() / 3;
    EXPECT_EQ(compose(shuffles, whole.first(cut)).then(compose(shuffles, whole.subspan(cut))), checked(deck));
}

TEST(Shuffle, AllKernelsMoveAnyCardAnywhere) {
    Numbers cut = in_order();
    std::ranges::rotate(cut, cut.begin() + 1);
    for (std::size_t from = 0; from < deck_size; ++from) {
        for (std::size_t to = 0; to <= from; ++to) {
            Numbers swap = in_order();
            std::swap(swap[from], swap[to]);
            expect_like_the_naive_twin({swap, cut}, {0, 1});
        }
    }
}

TEST(Shuffle, AllKernelsAgreeWithTheNaiveTwinAtRandom) {
    std::mt19937 random(1);
    for (std::size_t length = 0; length < 200; ++length) {
        std::vector<Numbers> written(1 + random() % 20, in_order());
        for (Numbers& numbers : written) std::ranges::shuffle(numbers, random);
        std::vector<std::uint32_t> log(length);
        for (std::uint32_t& entry : log) entry = static_cast<std::uint32_t>(random() % written.size());
        expect_like_the_naive_twin(written, log);
    }
}

TEST(Shuffle, AFlawNamesTheFirstBadNumberAndTheMissingOne) {
    for (const int bad : {3, 0, 53, -1}) {
        Numbers numbers = in_order();
        numbers[9] = bad;
        EXPECT_EQ(std::get<Flaw>(Permutation::from_numbers(numbers)), (Flaw{9, 10}));
    }
}

TEST(Shuffle, AnEntryMustNameAShuffle) {
    const std::vector<Permutation> shuffles(2);
    const std::vector<std::uint32_t> log{0, 2};
    for (const Kernel kernel : {Kernel::fastest, Kernel::at_most_avx2, Kernel::portable})
        EXPECT_THROW(compose(shuffles, log, kernel), std::out_of_range);
}

TEST(Shuffle, CardsHaveTheJudgesNames) {
    EXPECT_EQ(card_name(0), "2 of Clubs");
    EXPECT_EQ(card_name(21), "10 of Diamonds");
    EXPECT_EQ(card_name(35), "Jack of Hearts");
    EXPECT_EQ(card_name(51), "Ace of Spades");
    EXPECT_THROW(card_name(52), std::out_of_range);
}

} // namespace
} // namespace puri::shuffle
