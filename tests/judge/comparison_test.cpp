#include "judge/comparison.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace puri::judge {
namespace {

using Unit = Comparison::Unit;

std::vector<std::string_view> trimmed_lines(std::string_view text) {
    auto lines = split_lines(text);
    for (std::string_view& line : lines) line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

/// On one line, without white space at its end.
std::string flattened(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text.substr(0, text.find_last_not_of(" \r") + 1);
}

std::string cleaned(std::string_view text) {
    std::string joined;
    for (const std::string_view line : trimmed_lines(text)) joined.append(line).push_back('\n');
    return joined;
}

bool naive_match(const std::string& expected, const std::string& actual, Unit unit) {
    if (unit == Unit::lines) return trimmed_lines(expected) == trimmed_lines(actual);
    if (unit == Unit::spaces_as_line_breaks)
        return flattened(expected) == flattened(actual) || flattened(cleaned(expected)) == flattened(cleaned(actual));
    return unit == Unit::tokens ? split_words(expected) == split_words(actual) : expected == actual;
}

TEST(Comparison, AgreesWithTheNaiveOneEvenAcrossABlock) {
    std::mt19937 random(1);
    const auto tail = [&] {
        std::string text(random() % 6, ' ');
        for (char& c : text) c = "ab \n\r\n"[random() % 6];
        return text;
    };
    for (int round = 0; round < 20000; ++round) {
        const std::string head = round % 20 == 0 ? std::string(4092 + random() % 4, "x "[random() % 2]) : "";
        const std::string expected = head + tail();
        const std::string actual = head + tail();
        for (const Unit unit : {Unit::lines, Unit::tokens, Unit::tokens_and_spaces, Unit::spaces_as_line_breaks})
            ASSERT_EQ(!first_difference(expected, actual, {unit}), naive_match(expected, actual, unit))
                << testing::PrintToString(expected) << testing::PrintToString(actual);
    }
}

TEST(Comparison, PointsAtTheFirstDifference) {
    EXPECT_EQ(first_difference("1\n2345\n", "1  \r\n2355\n"), (Difference{4, 7}));
    EXPECT_EQ(first_difference("1 2\n", "1\n2\n"), (Difference{1, 1}));
    EXPECT_EQ(first_difference("1\n2\n", "1\n\n2\n"), (Difference{2, 2}));
    EXPECT_EQ(first_difference("1\n2\n", "1\n"), (Difference{2, 2}));
    EXPECT_EQ(first_difference("1\n", "1 2\n"), (Difference{1, 2}));
    EXPECT_EQ(first_difference("가각", "가간"), (Difference{3, 3}));
}

TEST(Comparison, IgnoresCaseOnlyWhenAsked) {
    EXPECT_TRUE(first_difference("Yes", "YES"));
    EXPECT_FALSE(first_difference("Yes", "YES", {.ignore_case = true}));
}

TEST(Comparison, EitherToleranceSuffices) {
    const Comparison both{.absolute_tolerance = 0.01, .relative_tolerance = 0.01};
    EXPECT_FALSE(first_difference("1.00 1000 0", "1.01 +1.009e3 -0.001", both));
    EXPECT_EQ(first_difference("7 1.00", "7 1.02", both), (Difference{2, 2}));
    EXPECT_TRUE(first_difference("1000", "1009", {.absolute_tolerance = 0.01}));
    EXPECT_TRUE(first_difference("0", "0.001", {.relative_tolerance = 0.01}));
    EXPECT_TRUE(first_difference("1.0", "1"));
}

TEST(Comparison, InfinityAndNanMatchOnlyThemselves) {
    const Comparison wide{.absolute_tolerance = 1e9, .relative_tolerance = 1e9};
    for (const char* odd : {"nan", "inf", "-inf", "1e999", "1x", "+-1"}) {
        EXPECT_TRUE(first_difference("1", odd, wide)) << odd;
        EXPECT_TRUE(first_difference(odd, "1", wide)) << odd;
        EXPECT_FALSE(first_difference(odd, odd, wide)) << odd;
    }
}

TEST(Comparison, AnIntegerResultIsExact) {
    const Comparison values{.unit = Unit::values};
    EXPECT_TRUE(first_difference("499999998500000001", "4.999999985e+17", values));
    EXPECT_FALSE(first_difference("500000000000000000", "5e+17", values));
    EXPECT_TRUE(first_difference("[253]", "[253.00000000000003]", values));
    EXPECT_FALSE(first_difference("[253, 0]", "[253.0, -0.0]", values));
}

TEST(Comparison, AFractionHasASmallTolerance) {
    const Comparison values{.unit = Unit::values};
    EXPECT_FALSE(first_difference("[2.00000, 1666.66667]", "[2.0000001, 1666.6666666]", values));
    EXPECT_FALSE(first_difference("253", "253.00000000000003", {.unit = Unit::values, .has_fractions = true}));
    EXPECT_TRUE(first_difference("100000.5", "100000", values));
    EXPECT_TRUE(first_difference("1000000000.0", "1000000000.5", values));
    EXPECT_TRUE(first_difference("0.5", "0.5001", values));
}

TEST(Comparison, ValuesMatchAcrossLanguages) {
    const Comparison values{.unit = Unit::values, .absolute_tolerance = 1e-6, .relative_tolerance = 1e-6};
    EXPECT_FALSE(first_difference("[1, true, 0.3, \"a b\"]\n", "[1.0,1,0.30000000000000004,\"a b\"]", values));
    EXPECT_EQ(first_difference("[\"a b\"]", "[\"a  b\"]", values), (Difference{4, 4}));
    EXPECT_EQ(first_difference("[1, 2]", "[1]", values), (Difference{4, 2}));
    EXPECT_TRUE(first_difference("1", "\"1\"", values));
    EXPECT_TRUE(first_difference("[[1], 2]", "[[1, 2]]", values));
    EXPECT_FALSE(
        first_difference("[1e+16, 2500000000000000.0]", "[1.0000000000000002e+16, 2500000000000001.0]", values));
    EXPECT_TRUE(first_difference("2500000000000000.0", "2500000000000001", values));
    EXPECT_TRUE(first_difference("5000000000.0", "5000000001", values));
    EXPECT_TRUE(first_difference("9007199254740993", "9007199254740992", values));
    EXPECT_TRUE(first_difference("9007199254740993", "9007199254740992.0", values));
}

} // namespace
} // namespace puri::judge
