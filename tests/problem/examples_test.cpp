#include "judge/channels/call.hpp"
#include "problem/examples.hpp"
#include "spec/random.hpp"

#include <gmock/gmock.h>

namespace puri::problem {
namespace {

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

functions::Value any_value(spec::Random& random, std::size_t kind, std::size_t depth) {
    using Kind = functions::Value::Kind;
    functions::Value value{depth > 0 ? Kind::list : std::array{Kind::integer, Kind::truth, Kind::text}[kind]};
    for (std::size_t left = random.below(4) + (depth > 1 ? 1 : 0); left > 0; --left) {
        if (depth > 0) value.items.push_back(any_value(random, kind, depth - 1));
        if (value.kind == Kind::text) value.text += "aZ7]-\\\"#"[random.below(8)];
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
            for (Examples::Row& row : examples.rows) row.arguments.push_back({name, any_value(random, kind, depth)});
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

} // namespace
} // namespace puri::problem
