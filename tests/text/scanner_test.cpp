#include "text/scanner.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

#include <random>

namespace puri {
namespace {

std::uint32_t short_number_of(const std::string& text) {
    const std::string padded = text + "12345678";
    return short_number(std::string_view(padded).substr(0, text.size()));
}

TEST(ShortLines, NumbersAreReadWhole) {
    std::mt19937 random(1);
    for (int round = 0; round < 10000; ++round) {
        const auto value = static_cast<std::uint32_t>(random() % 100'000'000 >> round % 27);
        ASSERT_EQ(short_number_of(std::to_string(value)), value);
    }
    EXPECT_EQ(short_number_of("007"), 7U);
    EXPECT_EQ(short_number_of(""), 0U);
    EXPECT_EQ(short_number_of("123456789"), 0U);
}

TEST(ShortLines, AnyOtherByteAnywhereSpoilsANumber) {
    for (int byte = 0; byte < 256; ++byte) {
        for (std::size_t at = 0; at < 12; ++at) {
            std::string text = at < 8 ? "98989898" : "9898";
            text[at % 8] = static_cast<char>(byte);
            EXPECT_EQ(short_number_of(text) != 0, byte >= '0' && byte <= '9') << byte << " at " << at;
        }
    }
}

TEST(ShortLines, LinesAreThoseOfTheNaiveSplit) {
    std::mt19937 random(1);
    std::string text = "first\r\n";
    while (text.size() < 5000)
        text += std::string(random() % 3 == 0 ? random() % 150 : 1, 'x') + (random() % 2 == 0 ? "\n" : "\r\n");
    std::vector<std::string_view> lines;
    const Offered taken = offer_lines(text, [&](std::string_view line) {
        lines.push_back(line);
        return true;
    });
    EXPECT_EQ(lines, split_lines(std::string_view(text).substr(0, taken.bytes)));
    EXPECT_EQ(taken.lines, lines.size());
    EXPECT_GT(taken.bytes, 4700U);
}

TEST(ShortLines, AReturnStaysInItsLineUnlessTheFirstHasOne) {
    std::vector<std::string_view> lines;
    const std::string text = "1\n2\r\n" + std::string(100, 'x');
    offer_lines(text, [&](std::string_view line) {
        lines.push_back(line);
        return true;
    });
    EXPECT_EQ(lines, (std::vector<std::string_view>{"1", "2\r"}));
}

TEST(Scanner, FieldsKnowTheLineBreaksBeforeThem) {
    for (const char* text : {"a,\u00a0b\t\n \nc", "a b\r\n\r\nc\r\n", "a;b\r\rc\r"}) {
        Scanner scanner("in", text);
        std::string seen;
        while (scanner.more()) {
            seen += std::to_string(scanner.breaks());
            seen += scanner.field();
        }
        EXPECT_EQ(seen, "0a0b2c");
    }
}

} // namespace
} // namespace puri
