#include "format/learn/conditions.hpp"

#include "spec/spec.hpp"

#include <gmock/gmock.h>

namespace puri::learn {
namespace {

/// What is learned of a validator with this `body`, which accepts just what `truth` does.
std::string learned(const std::string& body, const std::string& truth) {
    const spec::Spec accepted = spec::parse(truth);
    const auto objection = [&](const std::string& input) {
        return spec::validate(accepted, input) ? std::optional<std::string>("FAIL refused") : std::nullopt;
    };
    return learn_spec("int main() {" + body + R"(ensuref(opaque(), "refused"); })", objection).value_or("nothing");
}

const std::string array = R"(int n = inf.readInt(1, 50, "n"); inf.readEoln();
                             inf.readInts(n, 1, 50, "a"); inf.readEoln();)";

TEST(Conditions, NoneIsAddedWithoutNeed) {
    EXPECT_EQ(learned(array, "n:1..50; a[n]:1..50"), "n:1..50\na[n]:1..50\n");
}

TEST(Conditions, RefusalsTellOfWhatTheSourceHides) {
    for (const std::string condition : {"distinct(a)", "sorted(a)", "increasing(-a)"})
        EXPECT_EQ(learned(array, "n:1..50; a[n]:1..50; require " + condition),
                  "n:1..50\na[n]:1..50\nrequire " + condition + "\n");
}

TEST(Conditions, OneCheckMayHoldForSeveralLists) {
    const std::string lists = "n:1..50\na[n]:1..50\nrequire distinct(a)\nb[n]:1..50\nrequire distinct(b)\n";
    EXPECT_EQ(learned(array + R"(inf.readInts(n, 1, 50, "b"); inf.readEoln();)", lists), lists);
}

TEST(Conditions, ATreeNeedsNoOtherCondition) {
    const std::string body = R"(int n = inf.readInt(2, 99, "n"); inf.readEoln();
        for (int i = 1; i < n; ++i) { inf.readInt(1, n, "u"); inf.readSpace(); inf.readInt(1, n, "v"); inf.readEoln(); })";
    const std::string text = learned(body, "n:2..99; repeat n-1 { u:1..n v:1..n }; require tree(u, v)");
    EXPECT_THAT(text, testing::ContainsRegex(R"(\}.require (tree|connected)\(u, v\).$)"));
}

TEST(Conditions, AMisreadConditionIsLeftOut) {
    EXPECT_EQ(learned(array + "ensure(n != 2);", "n:1..50; a[n]:1..50"), "n:1..50\na[n]:1..50\n");
}

TEST(Conditions, ABoundThatIsMadeUpIsMarkedAsAGuess) {
    EXPECT_THAT(learned(R"(inf.readToken("[ab]+", "s"); inf.readEoln();)", "s:[ab]{1..1000}"),
                testing::AllOf(testing::StartsWith("# guess"), testing::EndsWith("s:[ab]{1..100}\n")));
}

TEST(Conditions, ManyCasesShareATotalForEachOfTheirLists) {
    const std::string body = R"(int t = inf.readInt(1, 99, "t"); inf.readEoln();
        while (t--) {
            int n = inf.readInt(1, 1e6, "n"); inf.readSpace(); int m = inf.readInt(1, 1e6, "m"); inf.readEoln();
            inf.readInts(n, 1, 9, "a"); inf.readEoln(); inf.readInts(m, 1, 9, "b"); inf.readEoln();
        })";
    EXPECT_THAT(learned(body, "t:1..99; repeat t { n:1..1e6 m:1..1e6; a[n]:1..9; b[m]:1..9 }"),
                testing::AllOf(testing::HasSubstr("sum(n) <= 2000000"), testing::HasSubstr("sum(m) <= 2000000")));
}

TEST(Conditions, NothingIsLearnedIfEveryInputIsRefused) {
    EXPECT_EQ(learned(array, "word:[a-z]{3}"), "nothing");
}

} // namespace
} // namespace puri::learn
