#include "spec/generate/interval.hpp"
#include "spec/generator.hpp"
#include "spec/vary.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

#include <map>
#include <ranges>
#include <set>

namespace puri::spec {
namespace {

/// Every construct, and conditions that retrying would never meet at the largest size.
const std::vector<std::string> specs{
    R"(a:-2^63..2^63-1 b:a..2^63-1 p:real(-1e9..1e9,15) op:{"x","yz"})",
    "n:1..300; p[n-1]:1..i; s:[1-9][0-9]{0..n}; line:[ -~]{0..40}",
    "t:1..50; repeat t { n:1..999 m:1..999; a[n]:1..9; s:[ab]{m} }; require sum(n) <= 999 and sum(len(s)) <= 500",
    "t:1..9; repeat t { n:1..99 m:1..99; repeat n { row:[.#]{m} }; require sum(n*m) <= 900 }",
    "n:1..500 total:1..1e9; a[n]:1..1e9; require sum(a) == total",
    "n:1..500; p[n]:1..n; require distinct(p); repeat n as j { require p[j] != j }",
    "n:1..500; repeat n { l:1..600 r:l..600 }; require increasing(l) and sorted(r)",
    "n:1..500; a[n]:1..1e9; require sorted(-a)",
    "n:5..20; a[n]:1..30; require distinct(a) and sum(a) <= 250",
    "n:1..300; repeat n { w:[a-c]{1..6} }; require increasing(w)",
    "h:1..20 w:1..30 k:0..999; repeat k { y:1..h x:1..w }; require distinct(y, x)",
    R"(r:3..40 c:3..40; repeat r { row:"#"[.#SG]{c-2}"#" }; require count(row, "S") == 1 and 1 <= count(row, "G") <= 3)",
    "n:2..40; repeat n { a[n]:0..2 }; require count(a, 2) == n and a[1][1] == 0",
    "n:1..500; repeat n-1 { u:1..n v:1..n w:1..9 }; require tree(u, v)",
    "n:1..500; repeat n-1 { parent:1..n child:2..n }; require tree(parent, child) and distinct(child)",
    "n:1..40 m:0..999; repeat m { u:0..n-1 v:0..n-1 }; require simple(u, v) and connected(u, v) and acyclic(u, v)",
    "n:2..30 m:1..999; u[m]:1..n; v[m]:1..n; require distinct(u, v)",
    "n:2..300 m:1..999; repeat m { u:1..n v:1..n; require u < v }; require connected(u, v)",
    "n:1..30; repeat n { g[n]:0..9 }; repeat n as x { repeat n as y { require g[x][y] == g[y][x] } }",
    "q:1..500; repeat q { either { 1 c:1..1e9 } or { 2 d:1..sum(c)-sum(d) } or { \"size\" } }",
    "repeat 1..300 until \"0 0\" { a:0..1 b:0..1 }",
    "t:1..5; blank; repeat t { repeat 1..9 until blank { k:1..1000; require k % 97 == 3 } }",
    "n:{1,3,9,27}; repeat 0..n until eof { s:[a-z]{1..30}; require distinct(s) }",
    "n:0..300; root:binary_tree(n,-9..9) k:0..n",
    "t:1..5; repeat t { n:1..300; root:binary_tree(n,0..199); require search_tree(root) }",
    "n:1..300; root:binary_tree(n,1..n); require permutation(root)",
    R"x(e:(-9..99)(" "[+-]" "(1..999)){0..200}; require len(e) <= 500)x",
    R"x(n:1..60; repeat n { r:(00..23)":"(00..59)" "[0-9]{4}" "{"IN","OUT"} }; require distinct(r) and sorted(r))x",
    R"x(n:1..40; a[n]:((1..n)|"x"[a-c]{1..n}) d:((0..10)[SDT][*#]{0..1}){n})x",
    R"x(q:1..99; repeat q { either { "push" x:1..9 } or { "pop"; require times("pop") <= times("push") } })x",
    "n:1..30 m:0..99; repeat m { u:0..n-1 v:0..n-1 as edge }; require simple(u, v); undirected(u, v) as graph",
};

std::string generated(const std::string& spec, Size size, std::uint64_t index = 0) {
    return Generator(parse(spec)).generate({1, index, size}).text;
}

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

TEST(Generate, WhateverIsMadeIsValidAndReadsBackUnchanged) {
    for (const std::string& text : specs) {
        const Spec spec = parse(text);
        Generator generator(spec);
        for (std::uint64_t index = 0; index < 60; ++index) {
            const Generated made = generator.generate({7, index, static_cast<Size>(index % 5), index % 2 == 1});
            ASSERT_FALSE(validate(spec, made.text, Layout::exact)) << text << '\n' << made.text;
            ASSERT_EQ(tidy(spec, made.text), made.text) << text;
            ASSERT_FALSE(made.hard) << text << '\n' << index << ' ' << made.hard->what();
            Random random(index);
            const auto mutant = mutate(spec, made.text, random);
            ASSERT_FALSE(mutant && validate(spec, *mutant, Layout::exact)) << text << '\n' << *mutant;
        }
    }
}

TEST(Generate, AnInputDependsOnItsRecipeAlone) {
    for (const std::string& text : specs) {
        Generator used(parse(text));
        for (std::uint64_t index = 0; index < 10; ++index)
            ASSERT_EQ(used.generate({1, index, Size::small}).text, generated(text, Size::small, index)) << text;
    }
}

TEST(Generate, TheLargestInputReachesTheBounds) {
    EXPECT_EQ(first_line(generated("n:1..2000 k:1..n; a[n]:1..9", Size::max)), "2000 2000");
    EXPECT_EQ(first_line(generated("n:1..2000; a[n]:1..9", Size::large)), "200");
    EXPECT_EQ(first_line(generated("n:1..2001; require n % 2 == 0; a[n]:1..9", Size::max)), "2000");
    EXPECT_EQ(first_line(generated("n:1..50 m:0..1e6; repeat m { u:1..n v:1..n }; require simple(u, v)", Size::max)),
              "50 1225");
    for (std::uint64_t index = 0; index < 8; ++index) {
        const std::string input =
            generated("t:1..100; repeat t { n:1..3000; s:[x]{n} }; require sum(n) <= 5000", Size::max, index);
        EXPECT_EQ(std::ranges::count(input, 'x'), 5000) << index;
    }
}

TEST(Generate, TinyCountsStayTinyOrAtTheirLeast) {
    std::set<std::string> heads;
    for (std::uint64_t index = 0; index < 100; ++index)
        heads.insert(first_line(generated("n:1..99 m:7..99; a[n]:1..9 b[m]:1..9", Size::tiny, index)));
    EXPECT_EQ(heads, (std::set<std::string>{"1 7", "2 7", "3 7", "4 7"}));
}

TEST(Generate, TreesComeAsPathsAndAsStars) {
    std::set<int> greatest_degrees;
    for (std::uint64_t index = 0; index < 60; ++index) {
        const std::string tree =
            generated("n:200..200; repeat n-1 { u:1..n v:1..n }; require tree(u, v)", Size::max, index);
        std::map<std::string_view, int> degree;
        for (const auto end : split_words(std::string_view(tree).substr(4))) ++degree[end];
        greatest_degrees.insert(std::ranges::max(degree | std::views::values));
    }
    EXPECT_EQ(*greatest_degrees.begin(), 2);
    EXPECT_EQ(*greatest_degrees.rbegin(), 199);
    EXPECT_GE(greatest_degrees.size(), 5U);
}

std::string refusal(const std::string& spec, Size size) {
    try {
        return generated(spec, size).substr(0, 20);
    } catch (const Unmet& error) {
        return error.cause.en;
    }
}

TEST(Generate, HalvingsLowerEveryCount) {
    Generator generator(parse("n:1..4096 m:1..1024; a[n]:1..9; b[m]:1..9"));
    EXPECT_EQ(first_line(generator.generate({.seed = 1, .size = Size::max, .halvings = 4}).text), "256 64");
}

TEST(Generate, AStartAndAGoalOftenLieInOppositeCorners) {
    const std::string maze = R"(repeat 9 { row:[.#SG]{9} }; require count(row, "S") == 1 and count(row, "G") == 1)";
    const auto is_cornered = [&](int index) {
        const std::string text = generated(maze, Size::small, index);
        return text.starts_with('S') && text.ends_with("G\n");
    };
    EXPECT_GE(std::ranges::count_if(std::views::iota(0, 200), is_cornered), 20);
}

TEST(Generate, SaysWhatCannotBeMet) {
    EXPECT_EQ(refusal("n:3..5; a[n]:1..2; require n > 0 and distinct(a)", Size::small),
              "cannot generate an input that meets `distinct(a)`");
    for (const char* spec : {"n:1..1e9; a[n]:1..9", "s:[a]{1..1e12}", "repeat 1e4 { a[1e5]:1e8..1e9 }"})
        EXPECT_EQ(refusal(spec, Size::max), "this would make the input longer than the limit of 512 MB");
}

TEST(Generate, LowersCountsToFit) {
    const Generated made =
        Generator(parse("n:1..1e6 m:1..1e6; repeat n { a[m]:1..9 }")).generate({1, 0, Size::max, false, 100'000});
    EXPECT_TRUE(made.cut_to_fit);
    EXPECT_LE(made.text.size(), 100'000U);
    EXPECT_GE(made.text.size(), 10'000U);
}

TEST(Interval, HoldsEveryResult) {
    Random random(3);
    const auto any = [&] {
        const std::int64_t low = random.between(-6, 6);
        return Interval{low, low + random.between(0, 4)};
    };
    for (int round = 0; round < 2000; ++round) {
        const Interval a = any();
        const Interval b = any();
        for (Wide x = a.low; x <= a.high; ++x)
            for (Wide y = b.low; y <= b.high; ++y) {
                std::map<Op, Wide> results{
                    {Op::subtract, x - y}, {Op::multiply, x * y}, {Op::abs, y < 0 ? -y : y}, {Op::min, std::min(x, y)}};
                if (y != 0) results.insert({{Op::divide, divide(x, y)->units}, {Op::modulo, modulo(x, y).units}});
                if (y >= 0) results[Op::power] = power(x, y)->units;
                for (const auto& [op, result] : results)
                    ASSERT_TRUE(can_hold(Op::equal, combine(op, a, b), Interval::exactly(result)));
            }
    }
}

} // namespace
} // namespace puri::spec
