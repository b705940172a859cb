#include "spec/random.hpp"
#include "spec/rows.hpp"
#include "spec/spec.hpp"

#include <gtest/gtest.h>

#include <regex>
#include <set>

namespace puri::spec {
namespace {

std::string fault(const std::string& spec, const std::string& input, Layout layout = Layout::forgiving) {
    const auto error = validate(parse(spec), input, layout);
    return error ? fmt::format("{}:{}: {}", error->place->line, error->place->column, error->cause.en) : "valid";
}

TEST(Read, NamesTheValueAtFault) {
    const std::string list = "n:1..9; a[n]:1..n";
    EXPECT_EQ(fault(list, "5\n1 2 0 4 5\n"), "2:5: a[3] is 0, expected 1..n (n = 5)");
    EXPECT_EQ(fault(list, "3\n1 2\n"), "2:4: the input ends before a[3]");
    EXPECT_EQ(fault(list, "2\n1 2 2\n"), "2:5: 2 is one value too many: the line ends with `a[n]:1..n` (n = 2)");
    EXPECT_EQ(fault(list, "1\n1\n\n1\n"), "4:1: the spec describes no such line: expected the end of the input");
    EXPECT_EQ(fault(list, "Sample 1\n1\n1\n"), "1:1: n is \"Sample\", expected 1..9");
    EXPECT_EQ(fault(list, ""), "1:1: the input ends before n");
    EXPECT_EQ(fault("repeat 2 { a[2]:0..1 }", "0 0\n0 7\n"), "2:3: a[2][2] is 7, expected 0..1");
    EXPECT_EQ(fault("n:1..9; s:[ab]{n}", "3\nab\n"), "2:1: s is \"ab\" (length 2), expected [ab]{n} (n = 3)");
    EXPECT_EQ(fault("a:1..9 b:1..9", "1\n2\n"), "1:2: the line ends before b");
}

TEST(Read, NamesTheConditionAtFault) {
    EXPECT_EQ(fault("a[4]:1..9; require distinct(a)", "1 2 1 2\n"), "1:5: `distinct(a)` does not hold, first at a[3]");
    EXPECT_EQ(fault("repeat 2 { n:1..9 }; require 1 < 2 and sum(n) <= 9", "5\n6\n"),
              "2:1: `sum(n) <= 9` does not hold (sum(n) = 11)");
    EXPECT_EQ(fault("repeat 3 { u:1..3 v:1..3 }; require simple(u, v)", "1 2\n2 1\n1 3\n"),
              "2:1: `simple(u, v)` does not hold, first at u[2]");
    EXPECT_EQ(fault("either { 1 x:1..5 } or { 2 y:1..5 }", "2 6\n"), "1:3: y is 6, expected 1..5");
    EXPECT_EQ(fault("either { 1 x:1..5 } or { 2 y:1..5 }", "3 1\n"),
              "1:1: found 3, expected 1; or found 3, expected 2");
}

TEST(Read, ForgivesLayoutUnlessExact) {
    const std::string spec = "n:1..9 m:1..9; a[n]:1..9";
    for (const char* input : {"2 1\r\n3 4\r\n", "2\t1\n 3  4 \n", "2 1\n3 4", "\n2 1\n\n3\n4\n\n"}) {
        EXPECT_EQ(tidy(parse(spec), input), "2 1\n3 4\n");
        EXPECT_NE(fault(spec, input, Layout::exact), "valid");
    }
    EXPECT_EQ(fault(spec, "2  1\n3 4\n", Layout::exact), "1:3: a stray space before m");
}

TEST(Read, FollowsTheFinePrint) {
    struct Case {
        const char* spec;
        const char* valid;
        const char* invalid;
    };
    const std::vector<Case> cases{
        {"x:-9..9", "-1", "-0"},
        {"x:0..99", "0", "07"},
        {"x:-2^63..2^63-1", "-9223372036854775808", "9223372036854775808"},
        {"x:{-7/2,-7%2,-2^2,2^3^2}", "-4", "-3"},
        {"x:real(0.01..1,2)", "0.50", "0.500"},
        {"x:real(-1..1,2)", "-0.5", "-0.0"},
        {"t:[0-2][0-9]\":\"[0-5][0-9]", "23:59", "23:60"},
        {"s:[^a-]{3}", "^-a", "bbb"},
        {"n:1..9 s:[a-z ]{n}", "3 a b", "3 a  bc"},
        {"n:0..2; a[n]:1..2; s:[a]{n}; x:1..1", "0\n\n\n1", "0\n1\n1"},
        {"p[3]:1..i", "1 2 3", "1 3 3"},
        {"repeat 1..2 until \"0 0\" { a:0..9 b:0..9 }", "1 0\n0 0", "1 0"},
        {"repeat 1..2 until eof { a:0..9 }", "1\n2", "1\n2\n3"},
        {"repeat 2 { repeat 1..9 until blank { a:0..9 } }", "1\n2\n\n3", "1\n2\n3"},
        {"repeat 3 { either { 1 c:1..9 } or { 2 d:1..sum(c)-sum(d) } }", "1 5\n2 3\n2 2", "1 5\n2 3\n2 3"},
        {"repeat 3 { either { 1 x:1..9 } or { 2 } }; require x[2] == 7", "1 5\n2\n1 7", "1 7\n2\n1 5"},
        {"repeat 2 { k:1..2 a[k]:1..9 }; require sum(k*a) == 11 and a[2][2] == 3", "1 1\n2 2 3", "1 3\n2 1 2"},
        {"a[2]:1..9; b[2]:1..9; require distinct(a, b) and max(a - b) < 1", "1 1\n1 2", "1 1\n2 2"},
        {"a[3]:1..3; repeat 3 as j { require a[j] != j }", "2 3 1", "2 1 3"},
        {R"(repeat 2 { r:[.S]{2} }; require count(r, "S") == 1 and count(r, "..") == 1)", "..\n.S", "S.\n.S"},
        {"repeat 2 { a[2]:1..9; require count(a, 1) == 1 }", "1 2\n2 1", "1 2\n2 2"},
        {"w[2]:[a-z]{1..3}; require increasing(w)", "ab b", "b b"},
        {"n:1..9; repeat n-1 { u:1..n v:u+1..n }; require tree(u, v)", "3\n1 3\n2 3", "3\n1 2\n1 2"},
        {"either { x:1..5 } or { x:1..9; y:1..1 }", "7\n1", "3\n1"},
    };
    for (const auto& [spec, valid, invalid] : cases) {
        EXPECT_EQ(fault(spec, valid + std::string("\n"), Layout::exact), "valid") << spec;
        EXPECT_NE(fault(spec, invalid), "valid") << spec;
    }
}

TEST(Read, AnExpressionWithoutAValueIsTheSpecsFault) {
    EXPECT_THROW(fault("n:0..9; a[n-1]:1..2", "0\n"), Error);
    EXPECT_THROW(fault("a[2]:1..9; require a[a[1]] > 0", "3 1\n"), Error);
    EXPECT_THROW(fault("n:1..1e18; require n*n*n > 0", "1000000000000000000\n"), Error);
    EXPECT_THROW(fault("n:1..1e18; repeat n { require n > 0 }", "1000000000000\n"), Error);
    EXPECT_EQ(fault("n:1..1e18; a[n]:1..2", "1000000000000\n1\n"), "2:2: the input ends before a[2]");
}

TEST(Read, PiecesMatchAsARegularExpressionWould) {
    const Spec spec = parse("s:[ab]{0..3}[b]{1..2}\"a\"[ac]{0..2}");
    const std::regex twin("[ab]{0,3}b{1,2}a[ac]{0,2}");
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text(1 + random.below(8), 'a');
        for (char& letter : text) letter = random.pick(std::string("aabbc"));
        ASSERT_EQ(!validate(spec, text), std::regex_match(text, twin)) << text;
    }
}

TEST(Rows, GraphConditionsAgreeWithReachability) {
    Random random(2);
    for (int round = 0; round < 3000; ++round) {
        const std::size_t n = 1 + random.below(5);
        std::vector<Wide> edges(2 * random.below(7));
        for (Wide& end : edges) end = random.below(n);
        std::set<std::pair<Wide, Wide>> paths;
        std::set<std::pair<Wide, Wide>> pairs;
        std::set<Wide> reached{0};
        for (std::size_t step = 0; step <= n; ++step)
            for (std::size_t i = 0; i < edges.size(); i += 2) {
                const Wide u = edges[i];
                const Wide v = edges[i + 1];
                if (u != v) pairs.insert(std::minmax(u, v));
                if (reached.contains(u) || reached.contains(v)) reached.insert({u, v});
                for (Wide from = 0; from < n; ++from)
                    if (from == u || paths.contains({from, u})) paths.emplace(from, v);
            }
        ASSERT_EQ(is_acyclic(edges),
                  std::ranges::none_of(paths, [](const auto& path) { return path.first == path.second; }));
        ASSERT_EQ(is_connected(edges, {0, static_cast<std::int64_t>(n) - 1}), reached.size() == n);
        ASSERT_EQ(!first_not_simple(edges), pairs.size() == edges.size() / 2);
        const bool all_differ = std::set(edges.begin(), edges.end()).size() == edges.size();
        ASSERT_EQ(!first_repeat(edges, 1), all_differ);
        std::vector<Wide> far_apart = edges;
        for (Wide& value : far_apart) value = (value - 2) * 1'000'000;
        ASSERT_EQ(first_repeat(far_apart, 1), first_repeat(edges, 1));
    }
}

} // namespace
} // namespace puri::spec
