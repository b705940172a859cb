#include "puri/messi.hpp"

#include <gtest/gtest.h>

#include <utility>
#include <vector>

namespace puri::messi {
namespace {

std::string built(std::size_t at_least) {
    std::string shorter = "Messi";
    std::string text = "Messi Gimossi";
    while (text.size() < at_least) {
        std::string longer = text + " ";
        longer += shorter;
        shorter = std::exchange(text, longer);
    }
    return text;
}

/// lengths()[n] is the length of messi(n), up to more than 400 digits.
const std::vector<mpz_class>& lengths() {
    static const auto table = [] {
        std::vector<mpz_class> all{0, 5, 13};
        while (all.size() < 2000) all.emplace_back(all.back() + 1 + all[all.size() - 2]);
        return all;
    }();
    return table;
}

char by_descent(mpz_class position) {
    std::size_t depth = lengths().size() - 1;
    while (depth > 2) {
        const mpz_class& left = lengths()[--depth];
        if (position <= left) continue;
        position -= left + 1;
        if (position == 0) return ' ';
        --depth;
    }
    return std::string("Messi Gimossi").at(position.get_ui() - 1);
}

TEST(Messi, AgreesWithTheBuiltStringUpToAMillion) {
    const std::string text = built(1'000'000);
    for (std::uint64_t position = 1; position <= 1'000'000; ++position)
        ASSERT_EQ(shout_at(position), text[position - 1]) << position;
}

TEST(Messi, AgreesWithTheDescentAroundEveryLength) {
    for (std::size_t depth = 1; depth + 1 < lengths().size(); ++depth)
        for (int offset = -1; offset <= 2; ++offset)
            ASSERT_EQ(shout_at(lengths()[depth] + offset), by_descent(lengths()[depth] + offset)) << depth;
}

TEST(Messi, AgreesWithTheDescentAtRandom) {
    gmp_randclass random(gmp_randinit_mt);
    for (unsigned long bits = 1; bits < 1300; ++bits) {
        const mpz_class position = random.get_z_bits(bits) + 1;
        ASSERT_EQ(shout_at(position), by_descent(position)) << position.get_str();
    }
}

TEST(Messi, SlicesRunAcrossTheEndOfMachineIntegers) {
    const mpz_class start = (mpz_class(1) << 64) - 100;
    const std::string slice = shout_slice(start, 200);
    for (int i = 0; i < 200; ++i) {
        EXPECT_EQ(slice.at(i), by_descent(start + i));
        EXPECT_EQ(slice.at(i), shout_at(start + i));
    }
    EXPECT_EQ(shout_at(UINT64_MAX), slice[99]);
}

TEST(Messi, SlicesAreTheText) {
    EXPECT_EQ(shout_slice(7, 5000), built(6000).substr(6, 5000));
    EXPECT_EQ(shout_slice(lengths()[900] + 2, 5000), built(6000).substr(0, 5000));
    EXPECT_EQ(shout_slice(3, 0), "");
}

TEST(Messi, PositionsCountFromOne) {
    EXPECT_THROW(shout_at(std::uint64_t{0}), std::invalid_argument);
    EXPECT_THROW(shout_at(mpz_class(-1)), std::invalid_argument);
}

} // namespace
} // namespace puri::messi
