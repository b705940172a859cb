#include "script.hpp"

namespace puri::hunt {
namespace {

class ALearnedFormat : public Script {
    void SetUp() override {
        problem.spec.reset();
        learned = "n:1..200; a[n]:1..1000";
        accepted_within = terms.limits();
        validator = [](const Numbers&) { return true; };
    }
};

TEST_F(ALearnedFormat, LeavesTheLastWordToTheValidator) {
    validator = [](const Numbers& a) { return a[1] % 2 == 0; };
    solution = [](const Numbers& a, Start) { return Act{sum_of(a) + a[1] % 2}; };
    const Findings found = hunt_for({.inputs = 200});
    EXPECT_FALSE(found.counterexample);
    EXPECT_EQ(found.tally.tests, 200);
    EXPECT_EQ(found.tally.dropped(), 0);
}

TEST_F(ALearnedFormat, SaysSoIfTheLargestAreRefused) {
    validator = [](const Numbers& a) { return a[0] < 10; };
    EXPECT_THAT(hunt_for({.inputs = 200}).warnings,
                testing::Contains(testing::Field(&Note::row, NoteCode<2>("largest-not-run").row)));
}

TEST_F(ALearnedFormat, BlamesNoSlownessThatTheReferenceShares) {
    solution = [](const Numbers& a, Start) { return Act{sum_of(a), a[0] > 100 ? 9 : 0.001}; };
    reference = [](const Numbers& a) { return Act{sum_of(a), a[0] > 100 ? 0.9 : 0.001}; };
    EXPECT_FALSE(hunt_for({.inputs = 200}).counterexample);
    reference = [](const Numbers& a) { return Act{sum_of(a), a[0] > 100 ? 0.2 : 0.001}; };
    EXPECT_EQ(hunt_for({.inputs = 200}).counterexample.value().trial.verdict, Verdict::time_limit);
}

} // namespace
} // namespace puri::hunt
