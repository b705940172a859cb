#include "text/error.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

namespace puri {
namespace {

TEST(Error, CaretStandsUnderTheSpotAfterKoreanText) {
    const std::string text = "first\r\n가나 x\r\n";
    const Error error(place_at("in.txt", text, text.find('x')), say("no {}", "{} 없음", 7), verbatim("try"));
    EXPECT_EQ(describe(error).en, "in.txt:2:4: no 7\n    가나 x\n         ^\nhint: try");
    EXPECT_EQ(describe(error).ko, "in.txt:2:4: 7 없음\n    가나 x\n         ^\n힌트: try");
}

TEST(Error, LongLinesAreCutAroundTheSpot) {
    const Place place = place_at("-", std::string(1000, 'a') + std::string(1000, 'b'), 1000);
    EXPECT_EQ(place.column, 1001U);
    EXPECT_EQ(place.before, "…" + std::string(48, 'a'));
    EXPECT_EQ(place.after, std::string(48, 'b') + "…");
}

TEST(Unicode, UnseenBytesBecomeVisible) {
    EXPECT_EQ(visible("a\x1b[0m\r\xff\u00a0가"), "a\\x1b[0m\\r\\xff\\u00a0가");
}

TEST(Unicode, AByteOrderMarkNamesTheEncoding) {
    EXPECT_EQ(decode("\xef\xbb\xbfhi"), "hi");
    EXPECT_EQ(decode(std::string("\xff\xfeh\0\x00\xac", 6)), "h가");
    EXPECT_EQ(decode("\xb0\xa1"), "\xb0\xa1");
}

TEST(Words, NearestNameIsCloseOrAbsent) {
    const std::vector<std::string> names{"wheel", "messi", "shuffle"};
    EXPECT_EQ(nearest_name("Shufle", names), "shuffle");
    EXPECT_EQ(nearest_name("dijkstra", names), std::nullopt);
}

} // namespace
} // namespace puri
