#include "spec/spec.hpp"
#include "statement/statement.hpp"
#include "text/words.hpp"

#include <gmock/gmock.h>

namespace puri::statement {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The spec on one line, without its comments.
std::string code_of(const std::string& spec) {
    std::string code;
    for (const std::string_view line : split_lines(spec)) {
        const std::string_view own = trimmed(line.substr(0, line.starts_with('#') ? 0 : line.find("  #")));
        if (!own.empty()) code.append(code.empty() ? "" : code.back() == '{' || own[0] == '}' ? " " : "; ").append(own);
    }
    return code;
}

judge::SpecText leetcode(const std::string& input, const std::string& constraints,
                         const std::string& story = "Solve it.") {
    return *read_statement("page",
                           story + "\nExample 1:\nInput: " + input + "\nOutput: 1\nConstraints:\n" + constraints)
                .spec;
}

judge::SpecText programmers(const std::string& table, const std::string& constraints, const std::string& story = "") {
    return *read_statement("page", "문제 설명\n" + story + "\n제한사항\n" + constraints + "\n입출력 예\n" + table).spec;
}

judge::SpecText atcoder(const std::string& format, const std::string& sample, const std::string& constraints,
                        const std::string& story = "") {
    return *read_statement("page", "## Problem Statement\n" + story + "\n## Constraints\n" + constraints +
                                       "\n## Input\nIt has this format:\n" + format + "\n## Output\n```input1\n" +
                                       sample + "\n```\n```output1\n1\n```\n")
                .spec;
}

/// The spec of a statement that must be read in full.
std::string whole(const judge::SpecText& spec) {
    EXPECT_THAT(spec.account->unread, IsEmpty());
    EXPECT_FALSE(spec.account->has_guesses) << spec.text;
    return code_of(spec.text);
}

TEST(LeetCode, Lists) {
    EXPECT_EQ(whole(leetcode("nums = [1,2], k = 1", "n == nums.length\n1 <= k <= n <= 10^5\n-10^9 <= nums[i] <= 10^9\n"
                                                    "nums is sorted in strictly increasing order.")),
              "n:1..1e5; k:1..n; nums[n]:-1e9..1e9; require increasing(nums)");
    EXPECT_EQ(whole(leetcode("a = [1,2], b = [0,1]",
                             "1 <= a.length == b.length <= 50\n1 <= a[i] <= 9\nb[i] is either 0 or 1.\n"
                             "All the values of a are unique.")),
              "a_count:1..50; a[a_count]:1..9; require distinct(a); b[a_count]:0..1");
}

TEST(LeetCode, Texts) {
    EXPECT_EQ(whole(leetcode(R"(s = "ab", t = "c1")", "1 <= s.length <= 99\nt.length == s.length\n"
                                                      "s and t consist of lowercase English letters and digits.")),
              "s:[0-9a-z]{1..99}; t:[0-9a-z]{len(s)}");
    EXPECT_EQ(
        whole(leetcode(R"(s = "ae")", "1 <= s.length <= 9\ns consists of lowercase English letters 'a', 'e' and 'o'.")),
        "s:[aeo]{1..9}");
}

TEST(LeetCode, TextsOfOneLength) {
    EXPECT_EQ(whole(leetcode(R"(w = ["ab","cd"])",
                             "1 <= w.length <= 9\n1 <= w[i].length <= 5\nw[i] consists of lowercase English letters.",
                             "You are given the strings w, all of the same length.")),
              "w_count:1..9; w_length:1..5; repeat w_count { w:[a-z]{w_length} }");
}

TEST(LeetCode, GridsTreesAndEdges) {
    EXPECT_EQ(whole(leetcode(R"(grid = [["1","0"]])",
                             "m == grid.length\nn == grid[i].length\n1 <= m, n <= 30\ngrid[i][j] is '0' or '1'.")),
              R"(m:1..30; n:1..30; repeat m { repeat n { grid:{"0","1"} } })");
    EXPECT_EQ(whole(leetcode("root = [2,1]",
                             "The number of nodes in the tree is in the range [0, 100].\n0 <= Node.val <= 500",
                             "You are given the root of a binary search tree.")),
              "root_nodes:0..100; root:binary_tree(root_nodes,0..500); require search_tree(root)");
    EXPECT_EQ(
        whole(leetcode("n = 2, edges = [[0,1]]",
                       "2 <= n <= 99\n0 <= edges.length <= 200\n0 <= ui, vi < n\nThere are no repeated edges.",
                       "Each edges[i] = [ui, vi] is a road.")),
        "n:2..99; edges_count:0..200; repeat edges_count as edges { ui:0..n-1 vi:0..n-1 }; require simple(ui, vi)");
}

TEST(LeetCode, APowerIsUnflattenedOnlyWhereABrowserMayHaveFlattenedIt) {
    EXPECT_EQ(whole(leetcode("x = 1, y = 1", "-231 <= x <= 231 - 1\n1 <= y <= 2 * 105")),
              "x:-2147483648..2147483647; y:1..2e5");
    EXPECT_EQ(whole(leetcode("x = 1, y = 1", "1 <= x <= 10^4\n1 <= y <= 105")), "x:1..1e4; y:1..105");
}

TEST(LeetCode, AClassGetsASpecOfCalls) {
    const Statement bag = read_statement("page", "Design it.\nExample 1:\nInput\n"
                                                 "[\"Bag\", \"put\", \"get\"]\n[[], [1], []]\nOutput\n[null, null, 1]\n"
                                                 "Constraints:\n1 <= val <= 9");
    EXPECT_THAT(code_of(bag.spec->text), testing::StartsWith("\"Bag\";"));
}

TEST(LeetCode, AnExampleMayEndItsTreeWithNulls) {
    EXPECT_EQ(whole(leetcode("root = [1,2,null,null]",
                             "The number of nodes in the tree is in the range [1, 9].\n0 <= Node.val <= 5")),
              "root_nodes:1..9; root:binary_tree(root_nodes,0..5)");
}

TEST(LeetCode, AStoryOfHowTheInputCameAboutIsAPromise) {
    const std::string story = "The set originally contains each number once.";
    EXPECT_THAT(leetcode("a = [1,1]", "2 <= a.length <= 9\n1 <= a[i] <= 9", story).account->unread, ElementsAre(story));
}

TEST(LeetCode, AnotherOrderIsNoOtherAnswerButOtherItemsAre) {
    const auto has_several = [](const std::string& other) {
        return read_statement(
                   "page", "Return them in any order.\nExample 1:\nInput: n = 9\nOutput: [4,5]\nExplanation: " + other +
                               " is also accepted.\n")
            .examples->are_among_several;
    };
    EXPECT_FALSE(has_several("[5,4]"));
    EXPECT_TRUE(has_several("[3,6]"));
    EXPECT_TRUE(has_several("[45]"));
}

TEST(LeetCode, AllOfSomethingHasNoOrderUnlessOneIsNamed) {
    const auto is_open = [](const std::string& story) {
        return read_statement("page", story + "\nExample 1:\nInput: n = 4\nOutput: [1,2,4]\n").leaves_order_open;
    };
    EXPECT_TRUE(is_open("Return a list of all divisors of n."));
    EXPECT_TRUE(is_open("Return all cells on the border."));
    EXPECT_FALSE(is_open("Return all divisors of n. They must be sorted."));
    EXPECT_FALSE(is_open("Return the powers of two up to n."));
}

TEST(LeetCode, AResultByChanceIsOneOfSeveral) {
    EXPECT_TRUE(read_statement("page", "It returns a random index.\nExample 1:\nInput: n = 2\nOutput: 1\n")
                    .has_several_answers);
}

TEST(LeetCode, ALengthMayHaveAnyName) {
    EXPECT_EQ(whole(leetcode("a = [[1,2],[3,4]]",
                             "a.length == n\na[i].length == k\n1 <= n <= 9\n2 <= k <= 20\n1 <= a[i][j] <= 5")),
              "n:1..9; k:2..20; repeat n { a[k]:1..5 }");
    EXPECT_EQ(whole(leetcode("head = [1,2], n = 1",
                             "The number of nodes in the list is sz.\n1 <= n <= sz <= 30\n0 <= Node.val <= 9")),
              "sz:1..30; n:1..sz; head[sz]:0..9");
}

TEST(LeetCode, AListThatIsNeverEmptyBoundsANumber) {
    EXPECT_EQ(whole(leetcode("a = [1], k = 2", "1 <= a.length <= 9\n0 <= a[i] <= k <= 99")),
              "a_count:1..9; k:0..99; a[a_count]:0..k");
}

TEST(Programmers, WhatFollowsTheTableIsNoRowOfIt) {
    EXPECT_EQ(whole(programmers("n\tresult\n3\t4\n해설 보러가기\n", "n은 0 이상 9 이하인 자연수입니다.")), "n:0..9");
}

TEST(Programmers, ALegendGivesTheLetters) {
    EXPECT_EQ(whole(programmers("s\tresult\n\"SX\"\t1\n",
                                "s의 길이는 1 이상 9 이하입니다.\ns는 다음 2개의 문자들로만 이루어져 있습니다.\n"
                                "S : 출발\nX : 벽\n합이 3 이상이면 -1을 return 합니다.")),
              "s:[SX]{1..9}");
}

TEST(Programmers, AParameterMayBeSpelledOtherwise) {
    EXPECT_EQ(whole(programmers("s\tresult\n\"ab\"\t1\n",
                                "str은 길이 1 이상 9 이하이며, 알파벳 소문자로만 이루어져 있습니다.")),
              "s:[a-z]{1..9}");
}

TEST(Programmers, EqualLengthsOfSeveralParametersAreNotTakenOneByOne) {
    const auto spec =
        programmers("begin\twords\tresult\n\"ab\"\t[\"ba\", \"aa\"]\t1\n", "모든 단어의 길이는 같습니다.");
    EXPECT_THAT(spec.account->unread, ElementsAre("모든 단어의 길이는 같습니다."));
}

TEST(Programmers, RangesLettersAndColumns) {
    EXPECT_EQ(whole(programmers("s\tn\tresult\n\"ab\"\t3\t1",
                                "s는 길이 1 이상 200 이하인 문자열입니다.\ns는 알파벳 소문자로만 이루어져 있습니다.\n"
                                "상자의 개수 n은 10억 이하의 자연수입니다.\nn은 상자가 몇 개인지를 의미합니다.")),
              "s:[a-z]{1..200}; n:1..1e9");
    EXPECT_EQ(
        whole(programmers(
            "rooms\tresult\n[[3, 2]]\t1",
            "rooms의 길이는 1 이상 8 이하입니다.\nrooms의 각 행은 [정원, 인원수] 형태입니다.\n1 ≤ 인원수 ≤ 정원 ≤ 1,000")),
        "rooms_count:1..8; repeat rooms_count as rooms { column1:1..1000 column2:1..column1 }");
}

TEST(Programmers, ListedLettersNarrowTheirClass) {
    EXPECT_EQ(
        whole(programmers("s\tresult\n\"AE\"\t1",
                          "s의 길이는 1 이상 5 이하입니다.\ns는 알파벳 대문자 'A', 'E', 'I'로만 이루어져 있습니다.")),
        "s:[AEI]{1..5}");
}

TEST(Programmers, ANounIsFoundByTheStory) {
    EXPECT_EQ(
        whole(programmers(
            "bags\tlimit\tresult\n[50, 60]\t70\t1",
            "가방은 1개 이상 500개 이하입니다.\n각 가방의 무게는 40 이상 90 이하입니다.\n수레의 한도는 40 이상 200 이하입니다.",
            "가방의 무게를 담은 배열 bags와 수레의 한도 limit가 주어집니다.")),
        "bags_count:1..500; limit:40..200; bags[bags_count]:40..90");
}

TEST(AtCoder, ChainsAndOrders) {
    EXPECT_EQ(
        whole(atcoder(
            "$N$ $K$\n$A_1$ $A_2$ $\\ldots$ $A_{2K}$", "4 1\n1 3",
            "- $1 \\leq K \\lt N \\leq 2 \\times 10^5$\n- $1 \\le A_1 \\le A_2 \\le \\dots \\le A_{2K} \\le N$\n- $N$ is even.")),
        "N:2..2e5 K:1..N-1; require N%2 == 0; A[2*K]:1..N; require sorted(A)");
}

TEST(AtCoder, GridsQueriesAndCases) {
    EXPECT_EQ(whole(atcoder("$H$ $W$\n$C_{1,1}C_{1,2}\\dots C_{1,W}$\n$\\vdots$\n$C_{H,1}C_{H,2}\\dots C_{H,W}$",
                            "1 2\n#.", "- $1 \\le H, W \\le 9$\n- $C_{i,j}$ is `#` or `.`.")),
              "H:1..9 W:1..9; repeat H { C:[#.]{W} }");
    EXPECT_EQ(
        whole(atcoder("$N$ $Q$\n$query_1$\n$\\vdots$\n$query_Q$\nEach has one of these forms:\n$1$ $x$\n$2$ $L$ $R$",
                      "3 1\n2 1 2", "- $1 \\le N, Q \\le 99$\n- $1 \\le x \\le N$\n- $1 \\le L \\le R \\le N$")),
        "N:1..99 Q:1..99; repeat Q { either { 1 x:1..N } or { 2 L:1..N R:L..N } }");
    EXPECT_EQ(
        whole(atcoder(
            "$T$\n$case_1$\n$\\vdots$\n$case_T$\nEach has this form:\n$N$\n$S$", "1\n2\nab",
            "- $1 \\le T \\le 50$\n- $1 \\le N$\n- $S$ is a string of length $N$ consisting of lowercase English letters.\n"
            "- The sum of $N$ over all test cases is at most $1000$.")),
        "T:1..50; repeat T { N:1..1000; S:[a-z]{N} }; require sum(N) <= 1000");
}

TEST(AtCoder, RemarksAndQuantifiersAreNoConditions) {
    EXPECT_EQ(
        whole(atcoder("> $S$", "ab",
                      "- $1 \\le |S| \\le 9$ ($|S|$ is the length of $S$.)\n- Each character of $S$ is `a` or `b`.")),
        "S:[ab]{1..9}");
    EXPECT_EQ(whole(atcoder("> $N$\n\n> $X_1$ $Y_1$\n\n> $\\vdots$\n\n> $X_N$ $Y_N$", "2\n1 2\n2 1",
                            "- $1 \\le N \\le 9$\n- $1 \\le X_i, Y_i \\le 9$\n"
                            "- If $i \\neq j$, then $X_i \\neq X_j$ or $Y_i \\neq Y_j$.")),
              "N:1..9; repeat N { X:1..9 Y:1..9 }; require distinct(X, Y)");
}

TEST(AtCoder, TheStoryMayAloneGiveTheFormsOfQueries) {
    EXPECT_EQ(whole(atcoder("> $Q$\n\n> $\\mathrm{query}_1$\n\n> $\\vdots$\n\n> $\\mathrm{query}_Q$", "2\n1 5\n2",
                            "- $1 \\le Q \\le 9$\n- $0 \\le x \\le 7$", "- `1 x`: Add it.\n- `2`: Print the sum.")),
              "Q:1..9; repeat Q { either { 1 x:0..7 } or { 2 } }");
}

TEST(AtCoder, TheStoryMayAloneSayThatItIsATree) {
    EXPECT_EQ(
        whole(atcoder("$N$\n$u_1$ $v_1$\n$\\vdots$\n$u_{N-1}$ $v_{N-1}$", "2\n1 2",
                      "- $2 \\le N \\le 9$\n- $1 \\le u_i, v_i \\le N$", "You are given a tree with $N$ vertices.")),
        "N:2..9; repeat N-1 { u:1..N v:1..N }; require tree(u, v)");
}

TEST(Promises, OneThatIsNotUnderstoodIsListedAndMarkedInTheSpec) {
    const auto spec = leetcode("a = [1]", "1 <= a.length <= 9\n1 <= a[i] <= 9\nNo three items of a form a triangle.",
                               "You may assume that an answer exists.");
    EXPECT_THAT(spec.account->unread,
                ElementsAre("No three items of a form a triangle.", "You may assume that an answer exists."));
    EXPECT_EQ(spec.account->read, 2);
    EXPECT_THAT(spec.text, HasSubstr("# guess: not read: No three items"));
}

TEST(Promises, ANegationOrAConditionIsNeverSkipped) {
    for (const std::string sentence :
         {"a is not sorted.", "If n is even, then a[i] >= 2.", "a[i] is a power of two.", "n is in a.",
          "You may assume that n is lucky.", "a can be split in halves.", "a[i] <= 9 or a[i] >= 20"})
        EXPECT_THAT(leetcode("a = [4], n = 2", "1 <= a.length, n <= 9\n1 <= a[i] <= 99\n" + sentence).account->unread,
                    ElementsAre(sentence));
    for (const std::string sentence :
         {"n은 제곱수입니다.", "n이 3인 경우는 없습니다.", "n은 m의 약수입니다.", "끝까지 도착할 수 있습니다."})
        EXPECT_THAT(programmers("n\tm\tresult\n4\t8\t1", "1 ≤ n, m ≤ 9\n" + sentence).account->unread,
                    ElementsAre(sentence));
}

TEST(Promises, OneThatRejectsAnExampleOrEveryInputIsUnread) {
    EXPECT_THAT(
        leetcode("a = [2,2]", "1 <= a.length <= 9\n1 <= a[i] <= 9\nAll values of a are unique.").account->unread,
        ElementsAre("All values of a are unique."));
    EXPECT_THAT(leetcode("x = 31607, y = 31627", "2 <= x, y <= 10^9\nx * x + y * y == 1999269578").account->unread,
                ElementsAre("x * x + y * y == 1999269578"));
}

TEST(Guesses, AMissingBoundIsSureOnlyAsFarAsTheExamplesGo) {
    const auto spec = leetcode("n = 35", "n >= 1");
    EXPECT_EQ(code_of(spec.text), "n:1..100");
    EXPECT_TRUE(spec.account->has_guesses);
    EXPECT_EQ(code_of(spec.account->sure_spec), "n:1..35");
    EXPECT_EQ(leetcode(R"(s = "3+4")", "1 <= s.length <= 9").account->sure_spec, "");
}

TEST(Guesses, LengthsThatAreEqualInEveryExampleAreSureOnlyWhenEqual) {
    const auto spec = programmers("a\tb\tresult\n[1]\t[2]\t1\n[1, 2]\t[3, 4]\t1",
                                  "1 ≤ a의 길이, b의 길이 ≤ 9\n1 ≤ a의 원소, b의 원소 ≤ 9");
    const std::string unequal = "1\n2\n5\n5 5\n";
    EXPECT_FALSE(spec::validate(spec::parse(spec.text), unequal));
    EXPECT_TRUE(spec::validate(spec::parse(spec.account->sure_spec), unequal));
}

TEST(Judging, TheStatementSaysHowAnswersAreCompared) {
    const auto read = [](const std::string& story) {
        return read_statement("page", story + "\nExample 1:\nInput: n = 1\nOutput: 1\n");
    };
    EXPECT_EQ(read("You may return the answer in any order.").comparison.any_order, judge::AnyOrder::usual);
    EXPECT_EQ(read("You may visit the towns in any order.").comparison.any_order, judge::AnyOrder::none);
    EXPECT_DOUBLE_EQ(*read("Answers within 10-5 of the actual answer will be accepted.").comparison.relative_tolerance,
                     1e-5);
    EXPECT_TRUE(read("If there are several, return any of them.").has_several_answers);
    EXPECT_EQ(read("Time Limit: 3 sec / Memory Limit: 256 MiB").limits.cpu_seconds, 3);
    EXPECT_THROW(read("This is an interactive task."), Error);
}

} // namespace
} // namespace puri::statement
