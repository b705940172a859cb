#include "format/input_format.hpp"

#include <gtest/gtest.h>

namespace puri::format {
namespace {

using judge::Trial;

TEST(InputFormat, ItsOriginShowsInTheSpec) {
    EXPECT_EQ(given_format({}).origin, Origin::none);
    EXPECT_EQ(given_format({.spec = {{"spec", "n:1..9"}}}).origin, Origin::written);
    EXPECT_EQ(given_format({.spec = {{"spec", "n:1..9  # guess: saw n 3\n"}}}).origin, Origin::samples);
    EXPECT_EQ(given_format({.spec = {{"spec", "n:1..9  # 추측: 예제에서는 n 3\n"}}}).origin, Origin::samples);
}

TEST(InputFormat, AGuessCastsDoubtOnlyOnWhatPuriMade) {
    InputFormat format = given_format({.spec = {{"spec", "n:1..9  # guess: saw n 3\n"}}});
    const judge::Test test;
    EXPECT_EQ(format.doubt_about({"5\n"}).value().row->code, "validity-guessed");
    EXPECT_FALSE(format.doubt_about({.input = "5\n", .test = &test}));
    EXPECT_FALSE(format.doubt_about({.input = "5\n", .is_given = true}));
    format.has_validator = true;
    EXPECT_FALSE(format.doubt_about({"5\n"}));
}

class Assuming : public testing::Test {
protected:
    judge::Problem problem;

    bool doubts(const std::string& validator, const Trial& failure) const {
        const spec::Spec learned = spec::parse("T:1..100000 n:1..1000000");
        return Assumptions(validator, problem, learned).doubt_about(failure, learned).has_value();
    }
};

TEST_F(Assuming, ABoundUnderSuchACommentIsDoubtedFarPastTheSamples) {
    const std::string validator =
        "// CHECK: no bound is given.\n// So cap it.\nint n = inf.readInt(1, 1000000, \"n\");\n";
    EXPECT_TRUE(doubts(validator, {"1 101\n"}));
    EXPECT_FALSE(doubts(validator, {"5000 100\n"}));
    EXPECT_TRUE(doubts(validator, {.input = "1 11\n", .verdict = judge::Verdict::time_limit}));
    problem.tests = {{.input = judge::Content(std::string("1 700\n")), .sample = true}};
    EXPECT_FALSE(doubts(validator, {"1 700\n"}));
}

TEST_F(Assuming, OtherCommentsCastNoDoubt) {
    const std::string validator = "// CHECK: loops are allowed.\nread_edges();\ninf.readInt(1, 1000000, \"n\");\n";
    EXPECT_FALSE(doubts(validator, {"1 5000\n"}));
    EXPECT_EQ(Assumptions(validator, problem, nullptr).first_comment(), "loops are allowed.");
}

TEST_F(Assuming, TheArchivesUsualCapOnCasesIsAnAssumption) {
    const std::string validator = "int T = inf.readInt(1, 100000, \"T\");\n";
    EXPECT_FALSE(doubts(validator, {"5000 1\n"}));
    problem.published = true;
    EXPECT_TRUE(doubts(validator, {"5000 1\n"}));
    EXPECT_FALSE(doubts(validator, {"3 1000000\n"}));
    EXPECT_FALSE(doubts("int T = inf.readInt(1, 5000, \"T\");\n", {"5000 1\n"}));
}

} // namespace
} // namespace puri::format
