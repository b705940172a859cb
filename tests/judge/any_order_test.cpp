#include "judge/comparison.hpp"
#include "spec/random.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace puri::judge {
namespace {

using enum AnyOrder;
using Rows = std::vector<std::vector<std::int64_t>>;

Comparison of_values(AnyOrder order) {
    return {.unit = Comparison::Unit::values, .any_order = order};
}

std::string as_output(const Rows& rows) {
    std::string text;
    for (const auto& row : rows) text += fmt::format("{}\n", fmt::join(row, " "));
    return text;
}

Rows in_order(Rows rows, AnyOrder order) {
    if (order != outer) std::ranges::for_each(rows, std::ranges::sort);
    if (order != inner) std::ranges::sort(rows);
    return rows;
}

TEST(AnyOrder, AgreesWithSortingBoth) {
    spec::Random random(1);
    for (int round = 0; round < 500; ++round) {
        Rows expected(1 + random.below(3));
        for (auto& row : expected)
            for (std::size_t left = 1 + random.below(3); left > 0; --left) row.push_back(random.between(8, 10));
        Rows actual = expected;
        if (random.one_in(2)) random.shuffle(actual);
        if (random.one_in(2)) random.shuffle(actual[0]);
        if (random.one_in(4)) actual[0][0] = random.between(8, 10);
        if (random.one_in(6)) actual.push_back(random.pick(actual));
        if (random.one_in(6)) actual.pop_back();
        for (const AnyOrder order : {outer, inner, all}) {
            const bool differ = in_order(expected, order) != in_order(actual, order);
            const std::string wanted = fmt::to_string(expected);
            const std::string got = fmt::to_string(actual);
            ASSERT_EQ(first_difference(wanted, got, of_values(order)).has_value(), differ) << wanted << got;
            ASSERT_EQ(first_difference(as_output(expected), as_output(actual), {.any_order = order}).has_value(),
                      differ)
                << wanted << got;
        }
    }
}

TEST(AnyOrder, AloneItMovesTheOuterLevelOrTheWordsOfOneLine) {
    EXPECT_FALSE(first_difference("1 2 3\n", "3 1 2", {.any_order = usual}));
    EXPECT_TRUE(first_difference("1 2 3\n", "3 1 2", {.any_order = outer}));
    EXPECT_FALSE(first_difference("\n1 2\n3\n", "3\r\n1 2\r\n\r\n", {.any_order = usual}));
    EXPECT_TRUE(first_difference("1 2\n3\n", "3\n2 1\n", {.any_order = usual}));
    EXPECT_TRUE(first_difference("[[1, 2]]", "[[2, 1]]", of_values(usual)));
    EXPECT_TRUE(first_difference("[null, 1, 2]", "[null, 2, 1]", of_values(usual)));
    EXPECT_FALSE(first_difference("[null, [1, 2]]", "[null, [2, 1]]", of_values(usual)));
    EXPECT_FALSE(first_difference("2, nums = [4, 5]", "2, nums = [5, 4]", of_values(usual)));
    EXPECT_TRUE(first_difference("2, nums = [4, 5]", "4, nums = [5, 2]", of_values(all)));
    EXPECT_TRUE(first_difference(R"(["a b", "]"])", R"(["]", "b a"])", of_values(all)));
}

TEST(AnyOrder, KeepsTheOtherRulesOfComparison) {
    EXPECT_FALSE(first_difference("[[0.5, 1], [0.5000001, 2]]", "[[0.5, 2], [0.5000001, 1.0]]", [] {
        Comparison close = of_values(outer);
        close.absolute_tolerance = 1e-6;
        return close;
    }()));
    EXPECT_FALSE(first_difference("a B", "b A", {.ignore_case = true, .any_order = all}));
    EXPECT_TRUE(first_difference("[9007199254740993, 1]", "[1, 9007199254740992]", of_values(all)));
    EXPECT_TRUE(first_difference("[1]", std::string(100'000, '['), of_values(all)));
}

TEST(AnyOrder, PointsAtTheItemsWithNoPartner) {
    EXPECT_EQ(first_difference("[5, 7, 2]", "[9, 2, 5]", of_values(usual)), (Difference{4, 1}));
    EXPECT_EQ(first_difference("[2, 2]", "[2]", of_values(usual)), (Difference{4, 2}));
    EXPECT_EQ(first_difference("1\n", "", {.any_order = usual}), (Difference{0, 0}));
}

} // namespace
} // namespace puri::judge
