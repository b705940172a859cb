#include "catalog/examples.hpp"
#include "judge/channels/spec_text.hpp"
#include "spec/random.hpp"

#include <gmock/gmock.h>

namespace puri::catalog {
namespace {

using testing::HasSubstr;

/// The rows as lines of arguments and results, or why there are none.
std::string rows_of(std::string_view table) {
    std::string text;
    try {
        for (const auto& [arguments, result] : parse_examples("t", table).rows)
            text += judge::as_lines(arguments) + run::written(result) + '\n';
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

run::Value any_value(spec::Random& random, std::size_t kind, std::size_t depth) {
    using Kind = run::Value::Kind;
    run::Value value{depth > 0 ? Kind::list : std::array{Kind::integer, Kind::truth, Kind::text}[kind]};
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
            EXPECT_EQ(judge::from_spec(spec::parse(problem.spec->text), input, examples.parameters),
                      examples.rows[row].arguments)
                << problem.spec->text << input;
        }
    }
}

} // namespace
} // namespace puri::catalog
