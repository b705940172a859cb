#include "format/learn/reader.hpp"

#include "spec/random.hpp"

#include <gtest/gtest.h>

namespace puri::learn {
namespace {

/// The spec that the source alone gives, with the conditions that it states.
std::string spec_of(const std::string& body, const std::string& before = "") {
    const auto format = format_read_by("#include \"testlib.h\"\nusing namespace std;\n" + before +
                                       "int main(int argc, char* argv[]) {\nregisterValidation(argc, argv);\n" + body +
                                       "\ninf.readEof();\n}\n");
    if (!format) return "lost";
    std::set<std::size_t> stated;
    for (std::size_t id = 0; id < format->conditions.size(); ++id)
        if (format->conditions[id].stated) stated.insert(id);
    return spec_text(*format, stated);
}

std::string repeated(const std::string& text, int times) {
    return times == 0 ? "" : text + repeated(text, times - 1);
}

TEST(Format, SourcesThatWouldNeverEndAreCutShort) {
    const std::string number = "int n = inf.readInt(1, 9, \"n\"); inf.readEoln();";
    EXPECT_EQ(spec_of(number + "int x = n;" + repeated("x = x * x;", 60)), spec_of(number));
    EXPECT_EQ(spec_of(number + repeated("a[", 50) + "0" + repeated("]", 50) + ";"), "lost");
    EXPECT_EQ(spec_of("inf.readToken(\"" + std::string(64, '(') + "a\");"), "s:{\"a\"}\n");
    EXPECT_EQ(spec_of("inf.readToken(\"" + std::string(65, '(') + "a\");"), "s:{\"(a\"}\n");
}

const std::string edges = R"(
    int n = inf.readInt(2, 20'000, "V"); inf.readSpace();
    int m = inf.readInt(1, 3e5, "E"); inf.readEoln();
    for (int i = 0; i < m; ++i) {
        int u = inf.readInt(1, n, "u"); inf.readSpace();
        int v = inf.readInt(1, n, "v"); inf.readEoln();
        ensuref(u != v, "a loop at %d", u);
    })";

TEST(Format, LinesBoundsAndConditions) {
    EXPECT_EQ(spec_of(edges), "V:2..20000 E:1..300000\nrepeat E {\n  u:1..V v:1..V\n  require u != v\n}\n");
}

TEST(Format, CharactersThatAreReadOneByOne) {
    EXPECT_EQ(spec_of(R"(
        char side = inf.readChar(); ensuref(side == 'L' || side == 'R', "side"); inf.readChar(' ');
        inf.readInt(1, 9, "x"); inf.readChar('\n');)"),
              "c:[LR] x:1..9\n");
}

TEST(Format, AnArrayHoweverItIsRead) {
    const std::string count = R"(int n = inf.readInt(1, MOST, "n"); inf.readEoln();)";
    const std::string most = "const int MOST = 100 * 1000;\n";
    const std::string expected = "n:1..100000\na[n]:-5..5\n";
    EXPECT_EQ(spec_of(count + R"(inf.readInts(n, -5, 5, "a"); inf.readEoln();)", most), expected);
    EXPECT_EQ(spec_of(count + R"(for (int i = 1; i <= n; i++) { if (i > 1) inf.readSpace(); inf.readInt(-5, 5, "a_i"); }
                                 inf.readEoln();)",
                      most),
              expected);
    EXPECT_EQ(spec_of(count + R"(for (int i = 0; i < n; ++i) {
                                     inf.readInt(-5, 5, "a");
                                     if (i + 1 < n) inf.readSpace(); else inf.readEoln();
                                 })",
                      most),
              expected);
}

TEST(Format, Words) {
    EXPECT_EQ(spec_of(R"(inf.readToken("[a-z]{1,50}", "s"); inf.readEoln();)"), "s:[a-z]{1..50}\n");
    EXPECT_EQ(spec_of(R"(int n = inf.readInt(1, 9, "n"); inf.readEoln();
                         string row = inf.readToken("[01]+", "row"); inf.readEoln();
                         ensure((int)row.size() == n);)"),
              "n:1..9\nrow:[01]{n}\n");
}

TEST(Format, ATotalOverTheCases) {
    EXPECT_EQ(spec_of(R"(int t = inf.readInt(1, 100, "t"); inf.readEoln();
                         long long total = 0;
                         while (t--) { total += inf.readInt(1, 1000, "n"); inf.readEoln(); }
                         ensure(total <= 2000);)"),
              "t:1..100\nrepeat t { n:1..1000 }\nrequire sum(n) <= 2000\n");
}

TEST(Format, KindsOfQuery) {
    EXPECT_EQ(spec_of(R"(for (int i = 0; i < 9; ++i) {
                             string order = inf.readToken("push|pop", "order");
                             if (order == "push") { inf.readSpace(); inf.readInt(1, 5, "x"); }
                             inf.readEoln();
                         })"),
              "repeat 9 { either { \"pop\" } or { \"push\" x:1..5 } }\n");
}

TEST(Format, CasesUntilAClosingLineOrTheEnd) {
    EXPECT_EQ(spec_of(R"(while (true) { int n = inf.readInt(0, 9, "n"); inf.readEoln(); if (n == 0) break; })"),
              "repeat 1..100 until \"0\" { n:0..9 }\n");
    EXPECT_EQ(spec_of(R"(while (!inf.eof()) { inf.readInt(0, 9, "n"); inf.readEoln(); })"),
              "repeat 1..100 until eof { n:0..9 }\n");
}

TEST(Format, TheValidatorsOwnFunctions) {
    EXPECT_EQ(spec_of("point(7); point(8);", R"(void point(int most) { inf.readInt(0, most, "x"); inf.readEoln(); })"),
              "x:0..7\nx2:0..8\n");
}

TEST(Format, WhatCannotBeFollowedGivesNothing) {
    EXPECT_EQ(spec_of(""), "lost");
    EXPECT_EQ(spec_of("again();", "void again() { again(); }"), "lost");
    EXPECT_EQ(spec_of("int n = " + std::string(20'000, '(') + "inf.readInt(1, 2)" + std::string(20'000, ')') + ";"),
              "lost");
}

TEST(Format, ADamagedSourceIsReadOrLost) {
    const std::string letters = "(){}[];,\"'<>=+-*/&|?:.0 ni\n\\";
    std::size_t lost = 0;
    constexpr std::size_t rounds = 1500;
    for (std::uint64_t seed = 0; seed < rounds; ++seed) {
        spec::Random random(seed);
        std::string body = edges;
        for (std::size_t changes = 1 + random.below(4); changes > 0; --changes)
            body.replace(random.below(body.size()), random.below(6), random.below(2), random.pick(letters));
        lost += spec_of(body) == "lost" ? 1 : 0;
    }
    EXPECT_GT(lost, 0);
    EXPECT_LT(lost, rounds);
}

} // namespace
} // namespace puri::learn
