// Binary trees, and text with numbers and groups in it.

#include "spec/binary_tree.hpp"
#include "spec/generator.hpp"
#include "spec/shrink.hpp"
#include "spec/vary.hpp"
#include "text/words.hpp"

#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace puri::spec {
namespace {

using testing::HasSubstr;

/// The fault of the spec or of the input, or "valid".
std::string fault_of(const std::string& spec, const std::string& input = "") {
    try {
        const auto fault = validate(parse(spec), input);
        return fault ? fault->cause.en : "valid";
    } catch (const Error& error) {
        return describe(error).en;
    }
}

/// Shrinks the first of the generated inputs that fails, and checks every candidate.
std::string smallest(const std::string& text, Size size, const std::function<bool(const std::string&)>& fails) {
    const Spec spec = parse(text);
    Generator generator(spec);
    for (std::uint64_t index = 0; index < 200; ++index) {
        const std::string input = generator.generate({3, index, size}).text;
        if (!fails(input)) continue;
        return shrink(spec, input,
                      {[&](const std::string& candidate) {
                           EXPECT_FALSE(validate(spec, candidate, Layout::exact)) << candidate;
                           return fails(candidate);
                       },
                       [](bool exploring) { return !exploring; }});
    }
    return "none fails";
}

BinaryTree tree_in(const std::string& input) {
    return *from_level_order(*parse_level_order(split_lines(input).at(1)));
}

TEST(BinaryTree, IsReadLevelByLevel) {
    const BinaryTree tree = tree_in("4\n[4,2,7,null,3]");
    EXPECT_THAT(tree.values, testing::ElementsAre(2, 3, 4, 7));
    EXPECT_THAT(tree.depths, testing::ElementsAre(1, 2, 0, 1));
    const std::string spec = "n:0..9; root:binary_tree(n,0..9); require search_tree(root)";
    EXPECT_EQ(fault_of(spec, "0\n[]\n"), "valid");
    EXPECT_EQ(tidy(parse(spec), "3\r\n[4, 2, null, null, 3, null]"), "3\n[4,2,null,null,3]\n");
    EXPECT_THAT(fault_of(spec, "4\n[4,2,7,null,5]"), HasSubstr("`search_tree(root)` does not hold, first at 4"));
    EXPECT_EQ(fault_of(spec, "2\n[4]"), "root has 1 nodes, expected n (n = 2)");
    EXPECT_EQ(fault_of(spec, "1\n[10]"), "root holds 10, expected 0..9");
    for (const std::string text : {"[1,null,null,2]", "[null,1,2]", "[1,2", "[1,,2]", "[1,2,]", "1", "[1,x]", "["})
        EXPECT_THAT(fault_of(spec, "2\n" + text), HasSubstr("expected a binary tree")) << text;
    EXPECT_THAT(fault_of("n:1..9; a[n]:1..9; require search_tree(a)"), HasSubstr("`a` is not one binary tree"));
    EXPECT_THAT(fault_of("root:binary_tree(0..9)"), HasSubstr("takes its number of nodes"));
}

TEST(BinaryTree, ComesInEveryShapeAtFullSize) {
    Generator generator(parse("n:1..255; root:binary_tree(n,-999..999); require search_tree(root)"));
    std::set<std::int64_t> heights;
    bool leans_left = false;
    bool leans_right = false;
    for (std::uint64_t index = 0; index < 60; ++index) {
        const BinaryTree tree = tree_in(generator.generate({1, index, Size::max}).text);
        ASSERT_EQ(tree.values.size(), 255);
        ASSERT_TRUE(std::ranges::is_sorted(tree.values));
        heights.insert(std::ranges::max(tree.depths) + 1);
        leans_left |= tree.depths.front() == 254;
        leans_right |= tree.depths.back() == 254;
    }
    EXPECT_THAT(heights, testing::IsSupersetOf({8, 128, 255}));
    EXPECT_TRUE(leans_left && leans_right);
}

TEST(BinaryTree, ShrinksByNodes) {
    const auto has_right_child = [](const std::string& input) {
        return !std::ranges::is_sorted(tree_in(input).depths, std::greater{});
    };
    EXPECT_EQ(smallest("n:0..500; root:binary_tree(n,0..9)", Size::max, has_right_child), "2\n[0,null,0]\n");
    const auto forks = [](const std::string& input) {
        const auto depths = tree_in(input).depths;
        return std::ranges::count(depths, 1) == 2;
    };
    EXPECT_EQ(smallest("n:0..500; root:binary_tree(n,0..999); require search_tree(root)", Size::max, forks),
              "3\n[1,0,2]\n");
}

TEST(CompoundText, IsReadAsARegularExpressionWouldReadIt) {
    const std::vector<std::pair<std::string, std::string>> twins{
        {R"x((0..11)("-"(0..11)){0..2})x", "(1[01]|[0-9])(-(1[01]|[0-9])){0,2}"},
        {R"x((-10..1)(00..10))x", "(-10|-[1-9]|0|1)(0[0-9]|10)"},
        {R"x({"0","01","-"}{2..3}[01]{0..2})x", "(0|01|-){2,3}[01]{0,2}"},
        {R"x("1"([01]{0..2}|"-"([0]{1..2}"1"){1..2}){2})x", "1([01]{0,2}|-(0{1,2}1){1,2}){2}"},
        {R"x([0]{1..3}(0..1){2..4}[1-]{1..2})x", "0{1,3}[01]{2,4}[1-]{1,2}"}};
    for (const auto& [pieces, pattern] : twins) {
        const Spec spec = parse("s:" + pieces);
        const std::regex twin(pattern);
        std::vector<std::string> texts{""};
        for (std::size_t at = 0; texts[at].size() < 6; ++at)
            for (const char letter : {'0', '1', '-'}) texts.push_back(texts[at] + letter);
        for (const std::string& text : texts)
            ASSERT_EQ(tidy(spec, text + '\n').has_value(), std::regex_match(text, twin)) << pieces << ' ' << text;
    }
}

TEST(CompoundText, LeavesOlderSpecsTheirMeaning) {
    EXPECT_EQ(fault_of("n:1..9 a:(n+1)..(2*(n+1)) b:((n))..9 c:(len(\"a..b\"))..4", "2 6 2 4"), "valid");
    EXPECT_EQ(fault_of(R"(k:1..2 c:{"y","z"} s:[ab]{k}[c]{(k)})", "2 y abcc"), "valid");
    EXPECT_EQ(fault_of("directed:0..1 times:1..2 binary_tree:1..times; undirected[times]:1..1", "0 2 2\n1 1"), "valid");
}

TEST(CompoundText, AFaultIsNamed) {
    EXPECT_EQ(fault_of(R"x(t:(00..23)":"(00..59))x", "24:00"), R"x(t is "24:00", expected (00..23)":"(00..59))x");
    EXPECT_THAT(fault_of("n:(1..9)"), HasSubstr("write a number as `n:1..9`"));
    EXPECT_THAT(fault_of(R"x(s:(9..1)"a")x"), HasSubstr("the range 9..1 is empty"));
    EXPECT_THAT(fault_of(R"x(s:("a"|))x"), HasSubstr("expected text such as"));
    EXPECT_THAT(fault_of("s:" + std::string(70, '(') + "[a]" + std::string(70, ')')), HasSubstr("nested more than"));
    EXPECT_THAT(fault_of("s:([a]{1..9}){4000}", std::string(20000, 'a')), HasSubstr("in too many ways"));
    EXPECT_EQ(fault_of("s:([a]{0..1}){1e18}", "aaa"), "valid");
}

TEST(CompoundText, IsMadeAtFullSizeAndCutToFit) {
    const std::string sum = Generator(parse(R"x(e:(1..9)(" + "(1..9)){0..5000})x")).generate({1, 0, Size::max}).text;
    EXPECT_EQ(std::ranges::count(sum, '+'), 5000);
    const Generated cut =
        Generator(parse(R"x(e:(("a"[a-z]{1..1e6}"-"){1..1e6}))x")).generate({1, 0, Size::max, false, 9999});
    EXPECT_TRUE(cut.cut_to_fit);
    EXPECT_LE(cut.text.size(), 9999);
}

TEST(CompoundText, ShrinksPartByPart) {
    const auto matches = [](const std::string& pattern) {
        return [twin = std::regex(pattern)](const std::string& input) { return std::regex_search(input, twin); };
    };
    const std::string sum = R"x(e:(1..999)(" "[+-]" "(1..999)){0..99})x";
    EXPECT_EQ(smallest(sum, Size::max, matches("- [0-9]{2,} - ")), "1 - 10 - 1\n");
    const std::string log = R"x(n:1..40; repeat n { r:(00..23)":"(00..59)" "[a-z]{1..8}" "{"IN","OUT"} })x";
    EXPECT_EQ(smallest(log, Size::max, matches(R"((1[3-9]|2.):.. (\w+) IN\n(.*\n)*.* \2 OUT)")),
              "2\n13:00 a IN\n00:00 a OUT\n");
    EXPECT_EQ(smallest(R"x(n:1..50; s:(1..n)(","(1..n)){n})x", Size::max, matches(",3")), "3\n1,3,1,1\n");
}

TEST(CompoundText, MutantsDifferInEveryKindOfPart) {
    const Spec spec = parse(R"x(e:{"IN","OUT"}(" "(00..23)){1..3})x");
    std::string mutants;
    Random random(1);
    for (int round = 0; round < 200; ++round) mutants += mutate(spec, "IN 05 17\n", random).value_or("");
    for (const char* mutant : {"OUT 05 17\n", "IN 05 23\n", "IN 06 17\n", "IN 05 05 17\n", "IN 17\n"})
        EXPECT_THAT(mutants, HasSubstr(mutant));
}

TEST(Times, CountsTheLinesSoFar) {
    const std::string stack = R"(repeat 3 { either { "push" x:1..9 } or { 2; require times(2) <= times("push") } })";
    EXPECT_EQ(fault_of(stack, "push 1\n2\npush 1"), "valid");
    EXPECT_THAT(fault_of(stack, "push 1\n2\n2"), HasSubstr("does not hold (times(2) = 2, times(\"push\") = 1)"));
    EXPECT_THAT(fault_of(R"(repeat 3 { either { "a" } or { "b"; require times("c") > 0 } })"), HasSubstr("no branch"));
}

} // namespace
} // namespace puri::spec
