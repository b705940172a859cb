#include "text/yaml.hpp"

#include <gtest/gtest.h>

namespace puri {
namespace {

template <class Use>
std::string complaint(const std::string& text, Use use) {
    try {
        use(Yaml::parse("a.yaml", text));
    } catch (const Error& error) {
        return describe(error).en;
    }
    return "no error";
}

std::string cause(const std::string& text) {
    const std::string whole = complaint(text, [](const Yaml&) {});
    const std::size_t start = whole.find(' ') + 1;
    return whole.substr(start, whole.find('\n') - start);
}

TEST(Yaml, ReadsValuesOfEachKind) {
    const Yaml file =
        Yaml::parse("a.yaml", "limits:\r\n  memory: 010\r\n  time: 1.5\r\nfast: True\r\na: x  y\r\nb: [x y]\r\nc:\r\n");
    EXPECT_EQ(file["limits"]["memory"].integer(0, 100), 10);
    EXPECT_EQ(file["limits"]["time"].number(0, 2), 1.5);
    EXPECT_TRUE(file["fast"].boolean());
    EXPECT_EQ(file["a"].words(), (std::vector<std::string>{"x", "y"}));
    EXPECT_EQ(file["b"].words(), std::vector<std::string>{"x y"});
    EXPECT_FALSE(file["c"]);
    EXPECT_FALSE(file["missing"]["deeper"]);
}

TEST(Yaml, NamesABadValueAfterKoreanText) {
    EXPECT_EQ(complaint("# 설정\n시간: 2s\n", [](const Yaml& file) { file["시간"].number(0, 10); }),
              "a.yaml:2:5: 시간 is \"2s\", expected a number from 0 to 10\n    시간: 2s\n          ^");
}

TEST(Yaml, SuggestsTheNearestKey) {
    EXPECT_EQ(complaint("titel: x\n", [](const Yaml& file) { file.allow_keys({"title", "url"}); }),
              "a.yaml:1:1: unknown key \"titel\"\n    titel: x\n    ^\nhint: did you mean \"title\"?");
}

TEST(Yaml, ExplainsAMissingSpace) {
    EXPECT_EQ(complaint("time:2\n", [](const Yaml& file) { file["time"]; }),
              "a.yaml:1:1: the file is \"time:2\", expected lines of \"key: value\", with a space after the colon\n"
              "    time:2\n    ^");
}

TEST(Yaml, RefusesMalformedAndOversizedFiles) {
    EXPECT_EQ(cause("a: [1"), "not valid YAML: end of sequence flow not found");
    EXPECT_EQ(cause("a: 1\na: 2"), "the key \"a\" appears twice");
    EXPECT_EQ(cause(std::string(5000, '[')), "values are nested more than 32 deep");
    EXPECT_EQ(cause("&a [*a]"), "values are nested more than 32 deep");
    std::string doubling = "k0: &k0 [x]\n";
    for (int i = 1; i < 30; ++i) doubling += fmt::format("k{0}: &k{0} [*k{1}, *k{1}]\n", i, i - 1);
    EXPECT_EQ(cause(doubling), "too many values, with aliases written out (the limit is 100000)");
}

} // namespace
} // namespace puri
