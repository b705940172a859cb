#include "spec/spec.hpp"

#include <gtest/gtest.h>

namespace puri::spec {
namespace {

Error mistake_in(const std::string& text) {
    try {
        parse(text);
    } catch (const Error& error) {
        return error;
    }
    return Error(verbatim("no mistake"));
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(Parse, AMistakeGetsItsPlaceACaretAndAMend) {
    EXPECT_EQ(
        describe(mistake_in("n:1..9\r\n1<=m<=100\r\n")).en,
        "spec:2:2: expected a space before the next item, found `<=m<=100`\n    1<=m<=100\n     ^\nhint: write `m:1..100`");
    EXPECT_EQ(
        describe(mistake_in("# 수열\nlen1:1..9; a[len]:1..9")).ko,
        "spec:2:14: 알 수 없는 이름입니다: `len`\n    len1:1..9; a[len]:1..9\n                 ^\n힌트: 혹시 `len1`인가요?");
}

TEST(Parse, OtherNotationsAreTranslated) {
    const std::vector<std::pair<std::string, std::string>> habits{
        {"1 ≤ n ≤ 100", "n:1..100"},
        {"1 <= a, b <= 9", "a:1..9 b:1..9"},
        {"0<n<10", "n:0+1..10-1"},
        {"n: 1..100", "n:1..100"},
        {"n=1..100", "n:1..100"},
        {"n:1~100", "n:1..100"},
        {"n:1-100", "n:1..100"},
        {"s:[a-z]{1,10}", "s:[a-z]{1..10}"},
        {"n:1..5; a[n][n]:0..1", "repeat n { a[n]:0..1 }"},
        {"n:1..5; a[n]:1..5; distinct(a)", "require distinct(a)"},
        {"repeat until eof { a:1..5 }", "repeat 1..1000 until eof { ... }"},
    };
    for (const auto& [typed, meant] : habits) EXPECT_EQ(mistake_in(typed).advice.en, "write `" + meant + "`") << typed;
}

TEST(Parse, NamesItsCauses) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"# nothing", "the spec is empty"},
        {"t:1..5; repeat t { n:1..5", "this `{` is never closed"},
        {"n:1..5 }", "this `}` closes nothing"},
        {"n:5..1", "the range 5..1 is empty"},
        {"n:1..1e19", "overflow: 1e19 does not fit 64 bits"},
        {"n:1..2^200", "overflow: `2^200` does not fit 128 bits"},
        {"n:1..5/0", "`5/0` divides by zero"},
        {"a[-1]:1..5", "a count or length cannot be -1"},
        {"n:1..5 n:1..5", "`n` is declared twice"},
        {"s:[z-a]", "z-a runs backwards"},
        {"s:[가]", "text in a spec must be printable ASCII"},
        {"s:[a ]{3} n:1..2", "text that may hold a space must be a single item at the end of its line"},
        {"a[3]:1..5; require a < 3", "`a` is a list, and one value is needed here"},
        {"a[3]:1..a[1]", "`a` may not have been read at this point"},
        {"either { a:1..2 } or { b:3..4 }; c:1..a", "`a` may not have been read at this point"},
        {"i:1..3 a[3]:1..i", "`i` is both a name and the position in this array"},
        {"n:1..5; require sum(n) < 3", "`sum(n)` has nothing to add up"},
        {"repeat 3 { x:1..5; require distinct(x) }", "`distinct` needs matching lists, and `x` is not one here"},
        {"repeat 3 { either { a:1..2 } or { b:3..4 } }; require sum(a*b) > 0",
         "`a` and `b` are never read together: they are in different branches"},
        {"a[3]:1..5; require distict(a)", "unknown name `distict`"},
        {"s:[01]{3}; require s[1] == 0", "expected text, and `0` is not"},
        {"x:real(0..1,19)", "a real has 0 to 18 digits after the point"},
    };
    for (const auto& [text, cause] : mistakes) EXPECT_EQ(mistake_in(text).cause.en, cause) << text;
}

TEST(Parse, AdviceIsFoundWithoutTryingEverySplitOfALine) {
    EXPECT_EQ(mistake_in("t:1..50" + repeated(":", 90)).advice.en, "");
    EXPECT_EQ(mistake_in("n:1..9 m:1..9 k").advice.en,
              "each value needs its range, as in `k:1..100`; a fixed word goes in quotes");
}

TEST(Parse, LimitsHoldFromBothSides) {
    const auto nested = [](int depth) { return repeated("repeat 1 { ", depth) + "x:1..2" + repeated(" }", depth); };
    EXPECT_EQ(mistake_in(nested(64)).cause.en, "no mistake");
    EXPECT_EQ(mistake_in(nested(65)).cause.en, "the spec is nested more than 64 levels deep");
    EXPECT_EQ(mistake_in("x:1.." + repeated("(", 5000)).cause.en, "the spec is nested more than 64 levels deep");
    EXPECT_EQ(mistake_in("x:0..1" + repeated("+1", 249)).cause.en, "no mistake");
    EXPECT_EQ(mistake_in("x:0..1" + repeated("+1", 250)).cause.en, "this expression has more than 500 parts");
    EXPECT_EQ(mistake_in("x:1..2" + std::string(most_spec_bytes - 6, '\n')).cause.en, "no mistake");
    EXPECT_EQ(mistake_in("x:1..2" + std::string(most_spec_bytes - 5, '\n')).cause.en,
              "spec: a spec may hold 64 KB at most");
    EXPECT_EQ(mistake_in(repeated("repeat 0 {}\n", 1000)).cause.en, "no mistake");
    EXPECT_EQ(mistake_in(repeated("repeat 0 {}\n", 1001)).cause.en, "a spec may hold 1000 names and blocks at most");
}

} // namespace
} // namespace puri::spec
