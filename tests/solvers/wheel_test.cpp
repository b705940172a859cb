#include "puri/wheel.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace puri::wheel {
namespace {

using Result = std::variant<std::string, Contradiction>;

/// Spin by spin, as two batches, and as short spins: all must give the same.
Result spun(std::uint32_t slots, const std::vector<Spin>& spins) {
    Wheel wheel(slots);
    for (const auto& [steps, letter] : spins) wheel.spin(steps, letter);
    Wheel batched(slots);
    batched.spin(std::span(spins).first(spins.size() / 3));
    batched.spin(std::span(spins).subspan(spins.size() / 3));
    EXPECT_EQ(batched.result(), wheel.result());
    Wheel by_short_spins(slots);
    std::vector<ShortSpin> short_spins;
    short_spins.reserve(spins.size());
    for (const auto& [steps, letter] : spins)
        short_spins.push_back({static_cast<std::uint16_t>(steps % (1000ULL * slots)), letter});
    by_short_spins.spin_short(short_spins);
    EXPECT_EQ(by_short_spins.result(), wheel.result());
    return wheel.result();
}

/// Turns a string a step at a time, with the arrow at its front, and holds each spin against every earlier one.
Result naive(std::uint32_t slots, const std::vector<Spin>& spins) {
    using enum Contradiction::Rule;
    std::string letters(slots, '?');
    for (std::size_t later = 0; later < spins.size(); ++later) {
        for (std::uint64_t step = 0; step < spins[later].steps; ++step)
            letters = letters.back() + letters.substr(0, slots - 1);
        const char letter = spins[later].letter;
        const auto first_with = [&](char wanted) {
            std::uint64_t earlier = 0;
            while (spins[earlier].letter != wanted) ++earlier;
            return earlier + 1;
        };
        if (letters[0] != '?' && letters[0] != letter)
            return Contradiction{two_letters_in_one_slot, first_with(letters[0]), later + 1};
        if (letters.find(letter, 1) != std::string::npos)
            return Contradiction{one_letter_in_two_slots, first_with(letter), later + 1};
        letters[0] = letter;
    }
    return letters;
}

void try_every_log(std::uint32_t slots, std::vector<Spin>& spins) {
    ASSERT_EQ(spun(slots, spins), naive(slots, spins));
    if (spins.size() == 4) return;
    for (std::uint64_t steps = 1; steps <= slots + 1; ++steps) {
        for (const char letter : {'A', 'B', 'Z'}) {
            spins.push_back({steps, letter});
            try_every_log(slots, spins);
            spins.pop_back();
        }
    }
}

TEST(Wheel, AgreesWithTheNaiveTwinOnEverySmallLog) {
    std::vector<Spin> spins;
    for (std::uint32_t slots = 1; slots <= 4; ++slots) try_every_log(slots, spins);
}

TEST(Wheel, AgreesWithTheNaiveTwinOnRealWheelsWithRareSlips) {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        const auto slots = static_cast<std::uint32_t>(1 + random() % most_slots);
        std::vector<Spin> spins(random() % 300);
        std::uint64_t arrow = 0;
        for (auto& [steps, letter] : spins) {
            steps = random() % (round % 4 == 0 ? 200 : 129);
            arrow = (arrow + steps) % slots;
            letter = static_cast<char>('A' + (random() % 250 == 0 ? random() % 26 : arrow));
        }
        ASSERT_EQ(spun(slots, spins), naive(slots, spins)) << round;
    }
}

TEST(Wheel, TakesAnyNumberOfSteps) {
    EXPECT_EQ(spun(7, {{1, 'A'}, {UINT64_MAX, 'B'}}), Result("BA?????")); // 2^64 - 1 = 1 (mod 7)
}

TEST(Wheel, RefusesWhatIsNoWheel) {
    EXPECT_THROW(Wheel(0), std::invalid_argument);
    EXPECT_THROW(Wheel(27), std::invalid_argument);
    EXPECT_THROW(Wheel(2).spin(1, 'a'), std::invalid_argument);
    EXPECT_THROW(Wheel(2).spin(std::vector<Spin>{{1, 'A'}, {1, '?'}}), std::invalid_argument);
}

} // namespace
} // namespace puri::wheel
