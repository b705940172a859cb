#include "functions/spec_text.hpp"
#include "judge/channels/call.hpp"
#include "problem/examples.hpp"
#include "spec/generator.hpp"
#include "spec/random.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace puri::problem {
namespace {

using functions::draft_spec;
using functions::Examples;
using functions::parse_examples;

using testing::HasSubstr;

/// The rows as lines of arguments and results, or why there are none.
std::string rows_of(std::string_view table) {
    std::string text;
    try {
        judge::Problem problem;
        add_examples(problem, parse_examples("t", table));
        for (const judge::Test& test : problem.tests)
            text += std::get<std::string>(std::get<judge::Content>(test.input)) + std::get<std::string>(*test.answer);
    } catch (const Error& error) {
        return describe(error).en;
    }
    return text;
}

TEST(Examples, AreReadHoweverTheyWerePastedOrTyped) {
    for (const char* table :
         {"a\ts\treturn\n[1, 2]\t\"x y\"\ttrue\n",
          "입출력 예\r\n\r\na\ts\tResult\r\n\r\n[1,2]\t'x y'\tTrue\r\n\t\t\r\n",
          "| a | s | result |\n|---|:-:|---|\n| [1, 2] | x y | true |", "a\ts\treturn\n[1, 2]\t\"\"\"x y\"\"\"\ttrue",
          "a,s,answer\n[1, 2],“x y”,true", "a    s  return\n[1,\n 2]    \"x y\"  true"})
        EXPECT_EQ(rows_of(table), "a = [1, 2]\ns = \"x y\"\ntrue\n") << table;
}

TEST(Examples, KeepEachKindOfValue) {
    EXPECT_EQ(rows_of("a\tb\tc\treturn\n1,000,000\t010\t\"\\\"\\u00e9\\n\"\t[[], [-0.5, null]]"),
              "a = 1000000\nb = \"010\"\nc = \"\\\"é\\n\"\n[[], [-0.5, null]]\n");
}

TEST(Examples, AFaultHasItsPlace) {
    EXPECT_THAT(rows_of("1\t2"), HasSubstr("t has no header"));
    EXPECT_THAT(rows_of("a\treturn\n"), HasSubstr("no example under it"));
    EXPECT_THAT(rows_of("a\treturn\n1\n"), HasSubstr("t:2:2: this row has no value for the result"));
    EXPECT_THAT(rows_of("a\treturn\n{\"x\": 1}\t2"), HasSubstr("t:2:1: the value for a is malformed"));
    EXPECT_THAT(rows_of("a\treturn\n1\t2\t3"), HasSubstr("t:2:5: this row has more values"));
    EXPECT_THAT(rows_of("a\treturn\n[\"x\" 1]\t2"), HasSubstr("t:2:6: the value for a is malformed"));
    EXPECT_THAT(rows_of("a\treturn\n" + std::string(17, '[') + std::string(17, ']') + "\t2"), HasSubstr("t:2:17:"));
    EXPECT_THAT(rows_of("a\treturn\n" + std::string(16, '[') + std::string(16, ']') + "\t2"), HasSubstr("a = [[["));
}

TEST(Examples, AreReadFromTablesOfOtherLayouts) {
    for (const char* table :
         {"크기(n)\t이름(s)\t걸린시간\n3\tab\t7\n4\tc\t8",
          "예제\tn\ts\tanswer\t설명\n1\t3\tab\t7\t3 + 4\n2\t4\tc\t8\t[4, \"and so on",
          "매개변수\t값\nn\t3\ns\tab\n출력\t7\n\n매개변수\t값\nn\t4\ns\tc\n출력\t8\n",
          "Input:\nsome numbers\nOutput:\na sum\nn s result\n3 ab 7\n4 c 8\n입출력 예 설명\n합입니다"})
        EXPECT_EQ(rows_of(table), "n = 3\ns = \"ab\"\n7\nn = 4\ns = \"c\"\n8\n") << table;
    EXPECT_EQ(rows_of("```\ns\treturn\na234\t0\n1234\t1\n```"), "s = \"a234\"\n0\ns = \"1234\"\n1\n");
    EXPECT_EQ(rows_of("input\toutput\n1\t2"), "input = 1\n2\n");
    EXPECT_THAT(rows_of("매개변수\t값\nn\t3\n출력\t7\nm\t4\n출력\t8"), HasSubstr("expected a row for n"));
    EXPECT_THAT(rows_of("매개변수\t값\nn\t3\n"), HasSubstr("expected a row for the result"));
    EXPECT_THAT(rows_of("abc\t가\ndef\t나"), HasSubstr("t has no header"));
}

TEST(Examples, AreReadFromLabelledLines) {
    for (const char* page :
         {"Give the answer\n\nExample 1:\n\nInput: a = [1,2], s = \"x, y = 1\"\nOutput: true\nExplanation: n = 2.\n",
          "Input:\na =\n[1,\n\t2]\ns = \"x, y = 1\"\u200b\r\n\r\nOutput:\r\ntrue\u200b\r\nInput is never empty.",
          "**Input:** `a = [1,2], s = \"x, y = 1\"`\n**Output:** `true`",
          "input: a=[1,2],s='x, y = 1' output: True Explanation: none"})
        EXPECT_EQ(rows_of(page), "a = [1, 2]\ns = \"x, y = 1\"\ntrue\n") << page;
    EXPECT_EQ(rows_of("Input: nums = [0,4,5]\nOutput: 2, nums = [4,5,_]"), "nums = [0, 4, 5]\n2, nums = [4, 5]\n");
    EXPECT_EQ(rows_of("Input\n[\"Tally\",\"add\"]\n[[],[2]]\nOutput\n[null,2]\n\nExplanation\nt.add(2);"),
              "operations = [\"Tally\", \"add\"]\narguments = [[], [2]]\n[null, 2]\n");
    EXPECT_EQ(rows_of("Input: 1, 2\nOutput: 3\nInput: a = 4, b = 5\nOutput: 6\nInput: b = 8, a = 7\nOutput: 9"),
              "a = 1\nb = 2\n3\na = 4\nb = 5\n6\na = 7\nb = 8\n9\n");
}

TEST(Examples, ALabelledFaultHasItsPlace) {
    EXPECT_THAT(rows_of("Input: n = 1 500\nOutput: 2"), HasSubstr("t:1:14: expected `name = value` or `Output:`"));
    EXPECT_THAT(rows_of("Input: n = 1\nInput: n = 2\nOutput: 2"), HasSubstr("t:2:1: expected `name = value`"));
    EXPECT_THAT(rows_of("Input: n = 1\nOutput: 1,500"), HasSubstr("t:2:11: the result is followed by more"));
    EXPECT_THAT(rows_of("Input: n = 1\nOutput: It is done"), HasSubstr("t:2:9: cannot tell what value `It` is"));
    EXPECT_THAT(rows_of("Input: a = [1,2,...]\nOutput: 2"), HasSubstr("t:1:17: cannot tell what value `...` is"));
    EXPECT_THAT(rows_of("Input: n = 1\nOutput: 1\nInptu: n = 2\nOutput: 2"), HasSubstr("t:4:1: this `Output` has no"));
    EXPECT_THAT(rows_of("Input: n = 1\nOutput: 1\nInput: n = 2, k = 1\nOutput: 2"), HasSubstr("t:3:1: the examples"));
}

TEST(Examples, ANumberInAnotherSpellingIsNotTakenForText) {
    for (const std::string cell : {"1 500", "１２", "−5", "+5", "1,5", "1.234,5", "1'500", "5\u200b", "TRUE"})
        EXPECT_THAT(rows_of("a\treturn\n" + cell + "\t2"), HasSubstr("t:2:1: cannot tell what value")) << cell;
    EXPECT_THAT(rows_of("a\treturn\n[1, ２]\t2"), HasSubstr("t:2:5: cannot tell what value `２` is"));
    for (const std::string cell : {"1 2 3", "007", "1.2.3", "12:30", "2020-01-01"})
        EXPECT_EQ(rows_of("a\treturn\n" + cell + "\t2"), "a = \"" + cell + "\"\n2\n");
    EXPECT_EQ(rows_of("a\treturn\n1 500\t\"1 500\"\n1 2\t3"), "a = \"1 500\"\n\"1 500\"\na = \"1 2\"\n3\n");
}

TEST(Examples, AnEscapedEmojiIsOneCharacter) {
    EXPECT_EQ(rows_of(R"(a b c return
"\ud83d\ude00" "\U0001F600" "\u{1F600}" "\user")"),
              "a = \"😀\"\nb = \"😀\"\nc = \"😀\"\n\"\\\\user\"\n");
    EXPECT_THAT(rows_of("a\treturn\n\"\\ud83d\"\t2"), HasSubstr("half of a character"));
}

functions::Value any_value(spec::Random& random, std::size_t kind, std::size_t depth, std::string_view alphabet) {
    using Kind = functions::Value::Kind;
    functions::Value value{depth > 0 ? Kind::list : std::array{Kind::integer, Kind::truth, Kind::text}[kind]};
    for (std::size_t left = random.below(4) + (depth > 1 ? 1 : 0); left > 0; --left) {
        if (depth > 0) value.items.push_back(any_value(random, kind, depth - 1, alphabet));
        if (value.kind == Kind::text) value.text += alphabet[random.below(alphabet.size())];
    }
    if (value.kind == Kind::integer) value.text = std::to_string(random.between(-2, 4));
    if (value.kind == Kind::truth) value.text = random.one_in(2) ? "true" : "false";
    return value;
}

TEST(Examples, ADraftedSpecGivesEachOfThemBack) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        spec::Random random(seed);
        Examples examples{{"a", "b", "c"}, std::vector<Examples::Row>(1 + random.below(3))};
        for (const std::string& name : examples.parameters) {
            const std::size_t kind = random.below(3);
            const std::size_t depth = random.below(3);
            const std::string_view alphabet = random.pick(std::array{"aZ7]-\\\"#", "01+", "a1 ", "0a:"});
            for (Examples::Row& row : examples.rows)
                row.arguments.push_back({name, any_value(random, kind, depth, alphabet)});
        }
        judge::Problem problem{.spec = {{"draft", draft_spec(examples, Lang::en)}}};
        add_examples(problem, examples);
        judge::fit_examples_to_spec(problem);
        ASSERT_TRUE(problem.warnings.empty()) << problem.spec->text << problem.warnings[0].arguments[1].en;
        for (std::size_t row = 0; row < examples.rows.size(); ++row) {
            const auto& input = std::get<std::string>(std::get<judge::Content>(problem.tests[row].input));
            EXPECT_EQ(functions::from_spec(spec::parse(problem.spec->text), input, examples.parameters),
                      examples.rows[row].arguments)
                << problem.spec->text << input;
        }
    }
}

/// Without its comments, and on one line. Each example must fit it, and come back unchanged.
std::string draft_of(std::string_view text) {
    const Examples examples = parse_examples("t", text);
    const std::string draft = draft_spec(examples, Lang::en);
    const spec::Spec spec = spec::parse(draft);
    for (const Examples::Row& row : examples.rows) {
        const std::string input = functions::as_spec_text(spec, functions::as_lines(row.arguments));
        EXPECT_EQ(functions::from_spec(spec, input, examples.parameters), row.arguments) << draft << input;
    }
    return std::regex_replace(draft, std::regex(" *(# guess.*)?\n *"), "; ");
}

TEST(Draft, KeepsTheShapeOfText) {
    const std::vector<std::pair<std::string, std::string>> drafts{
        {R"("15:00")", R"x((00..23)":"(00..59))x"},
        {R"("2022.05.19")", R"x((2000..2030)"."(01..12)"."(01..28))x"},
        {R"("hit")", "[a-z]{1..10}"},
        {R"("ULURRDLLU")", "[DLRU]{1..10}"},
        {R"("70 + 22 - 3")", R"x((1..100)(" "[+\-]" "(1..100)){0..10})x"},
        {R"("7*22+3")", R"x((1..100)([*+](1..100)){0..10})x"},
        {R"("try hello world")", R"x([a-z]{1..10}(" "[a-z]{1..10}){0..10})x"}};
    for (const auto& [value, domain] : drafts) EXPECT_EQ(draft_of("s\treturn\n" + value + "\t1"), "s:" + domain + "; ");
    EXPECT_THAT(
        draft_of(R"(Input: r = ["05:34 5961 IN", "06:00 0000 IN", "06:34 0000 OUT", "07:59 5961 OUT"] Output: 1)"),
        HasSubstr(R"x(r:(00..23)":"(00..59)" "(0000..9999)" "{"IN","OUT"})x"));
}

TEST(Draft, KeepsTheShapeOfLists) {
    EXPECT_EQ(draft_of(R"(Input: g = ["#..", ".#.", "..#"] Output: 1)"), "g_count:1..10; g[g_count]:[#.]{g_count}; ");
    EXPECT_EQ(draft_of(R"(Input: a = "hit", b = ["hot", "dog"] Output: 1)"),
              "a_length:1..10; a:[a-z]{a_length}; b_count:1..10; b[b_count]:[a-z]{a_length}; ");
    EXPECT_EQ(draft_of("Input: e = [[0,1,500],[1,2,70]] Output: 1"),
              "e_count:1..10; repeat e_count as e { e_1:0..10 e_2:1..10 e_3:1..1000 }; ");
    EXPECT_EQ(draft_of("a\treturn\n[1,2,3]\t1\n[4,5,6]\t1\n[7,8,9]\t1"), "a[3]:1..10; ");
    EXPECT_EQ(draft_of("Input: p = [4,2,7,null,3] Output: 1"),
              "p_nodes:1..10; p:binary_tree(p_nodes,1..10); require search_tree(p); ");
    EXPECT_THAT(draft_of("Input: root = [1,2,3] Output: 1"), testing::EndsWith("binary_tree(root_nodes,1..10); "));
    EXPECT_THAT(draft_of("Input: graph = [[1,2],[0],[0]] Output: 1"),
                testing::EndsWith("require simple(u, v); require connected(u, v); undirected(u, v) as graph; "));
    EXPECT_THAT(draft_of("Input: graph = [[1,2],[2],[]] Output: 1"), HasSubstr("acyclic(u, v); directed(u, v)"));
}

TEST(Draft, GivesAClassItsOperations) {
    EXPECT_EQ(draft_of(R"(Input: ["Sums","add","total","add"] [[[4,5,6]],[2,"k"],[],[30,"m"]] Output: [null,1,2,3])"),
              R"(Sums_1_count:1..10; "Sums" Sums_1[Sums_1_count]:1..10; calls:1..10; repeat calls {; either {; )"
              R"("add" add_1:1..100 add_2:[a-z]; } or { "total" }; }; )");
}

/// The arguments of a spec's input, which must lead back to that input.
std::string call_of(const std::string& text, const std::vector<std::string>& names, const std::string& input) {
    const spec::Spec spec = spec::parse(text);
    std::string lines = functions::as_lines(*functions::from_spec(spec, input, names));
    EXPECT_EQ(functions::as_spec_text(spec, lines), input) << text;
    spec::Generator generator(spec);
    for (std::uint64_t index = 0; index < 20; ++index) {
        const std::string made = generator.generate({1, index}).text;
        const auto arguments = functions::from_spec(spec, made, names);
        const std::string back = functions::as_spec_text(spec, functions::as_lines(*arguments));
        EXPECT_EQ(functions::from_spec(spec, back, names).value_or(*arguments), arguments) << text << '\n' << made;
    }
    return lines;
}

TEST(Arguments, ComeFromEachFormOfASpec) {
    EXPECT_EQ(call_of("n:0..9; root:binary_tree(n,0..9) k:1..2", {"root", "k"}, "2\n[4,null,5] 1\n"),
              "root = [4, null, 5]\nk = 1\n");
    EXPECT_EQ(call_of("t:1..3; repeat t { n:0..9; trees:binary_tree(n,0..9) }", {"trees"}, "2\n0\n[]\n1\n[7]\n"),
              "trees = [[], [7]]\n");
    EXPECT_EQ(
        call_of("x:0..9 y:5..7 as at; n:1..3; repeat n { l:1..5 r:l..9 as spans }", {"at", "spans"}, "0 6\n1\n2 8\n"),
        "at = [0, 6]\nspans = [[2, 8]]\n");
    EXPECT_EQ(call_of("q:1..5; repeat q as rows { either { 1 x:1..9 } or { 2 } }", {"rows"}, "2\n2\n1 7\n"),
              "rows = [[2], [1, 7]]\n");
    const std::string edges = "n:1..6 m:0..9; repeat m { u:0..n-1 v:0..n-1 }; ";
    EXPECT_EQ(call_of(edges + "undirected(u, v) as g", {"g"}, "4 2\n0 1\n1 2\n"), "g = [[1], [0, 2], [1], []]\n");
    EXPECT_EQ(call_of(edges + "directed(u, v) as g", {"g"}, "3 2\n0 1\n2 1\n"), "g = [[1], [], [1]]\n");
    EXPECT_EQ(call_of(R"(n:1..3 m:1..3; "Grid" 7; repeat n as cells { row[m]:0..9 }; q:0..5
                         repeat q { either { k:1..3; "put" a[k]:0..9 s:[a-z] } or { op:{"min","max"} } })",
                      {"operations", "arguments"}, "1 2\nGrid 7\n4 5\n2\nmax\n2\nput 1 2 z\n"),
              "operations = [\"Grid\", \"max\", \"put\"]\narguments = [[7, [[4, 5]]], [], [[1, 2], \"z\"]]\n");
    EXPECT_EQ(call_of(R"(q:1..5; repeat q as operations { "I" x:1..9 })", {"operations"}, "1\nI 4\n"),
              "operations = [[\"I\", 4]]\n");
}

} // namespace
} // namespace puri::problem
