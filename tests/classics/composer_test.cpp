#include "classics/shuffle/composer.hpp"
#include "spec/random.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace puri::shuffle {
namespace {

TEST(Composer, AgreesWithOneShuffleAtATime) {
    spec::Random random(1);
    for (const std::size_t count : {1, 2, 100, 128, 129}) {
        std::array<int, deck_size> numbers{};
        std::iota(numbers.begin(), numbers.end(), 1);
        std::vector<Permutation> shuffles(count);
        for (Permutation& each : shuffles) {
            random.shuffle(numbers);
            each = std::get<Permutation>(Permutation::from_numbers(numbers));
        }
        Composer composer(shuffles);
        Permutation deck;
        for (const std::size_t size : {1, 0, 2, 140'001, 500, 1}) {
            std::vector<std::uint32_t> part(size);
            for (std::uint32_t& entry : part) {
                entry = static_cast<std::uint32_t>(random.below(count));
                deck = deck.then(shuffles[entry]);
            }
            composer.add(part);
        }
        EXPECT_EQ(composer.whole(), deck) << count;
    }
}

} // namespace
} // namespace puri::shuffle
