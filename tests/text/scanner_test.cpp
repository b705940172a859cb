#include "text/scanner.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

#include <random>
#include <sstream>

namespace puri {
namespace {

/// The naive twin: the lines of `text` that fit, up to the first that does not.
std::vector<ShortLine> plainly_read(const std::string& text, LineShape shape) {
    const bool has_return = text.substr(0, text.find('\n')).ends_with('\r');
    std::vector<ShortLine> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
        if (digits > 3) break;
        const char letter = shape.has_letter && digits + 1 < line.size() ? line[digits + 1] : '\0';
        const std::string rest = (shape.has_letter ? std::string{' ', letter} : "") + (has_return ? "\r" : "");
        const auto number = static_cast<std::uint32_t>(std::stoul("0" + line.substr(0, digits)));
        const bool is_letter = std::isalpha(static_cast<unsigned char>(letter)) != 0;
        if (line.substr(digits) != rest || is_letter != shape.has_letter || number < 1 || number > shape.most) break;
        lines.push_back(number | std::toupper(letter) << 16);
    }
    return lines;
}

void expect_as_plainly_read(const std::string& text, LineShape shape, std::size_t room) {
    std::vector<ShortLine> expected = plainly_read(text, shape);
    expected.resize(std::min(expected.size(), room));
    std::vector<ShortLine> lines(room);
    const LinesRead read = read_short_lines("1234567\n" + text + std::string(64, 'x'), 8, shape, lines);
    lines.resize(read.lines);
    ASSERT_EQ(lines, expected) << text;
    std::size_t bytes = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) bytes = text.find('\n', bytes) + 1;
    ASSERT_EQ(read.bytes, bytes);
}

TEST(ShortLines, LongLogsAreReadAsPlainly) {
    std::mt19937 random(1);
    for (int round = 0; round < 400; ++round) {
        const LineShape shape{round % 3 == 0 ? 120U : 999U, round % 2 == 0};
        std::string text;
        for (auto left = random() % 1500; left > 0; --left) {
            text += std::to_string(random() % (random() % 300 == 0 ? 100'000'000U >> round % 16 : 120) + 1);
            if (shape.has_letter) text += {' ', static_cast<char>("Aa"[left % 2] + random() % 26)};
            text += (round % 5 == 0) != (random() % 3000 == 0) ? "\r\n" : "\n";
        }
        expect_as_plainly_read(text, shape, random() % 2000);
    }
}

TEST(ShortLines, AnyByteAnywhereIsReadAsPlainly) {
    for (const std::string line : {"7\n", "009\n", "989\r\n", "9 Z\n", "989 a\n", "98 z\r\n"})
        for (std::size_t at = 0; at + 1 < 2 * line.size(); ++at)
            for (int byte = 0; byte < 256; ++byte) {
                std::string text = line + line;
                text[at] = static_cast<char>(byte);
                expect_as_plainly_read(text, {.has_letter = contains(line, ' ')}, 9);
            }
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
