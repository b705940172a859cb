#include "script.hpp"

namespace puri::hunt {
namespace {

using Confirming = Script;

TEST_F(Confirming, AFailureOfWarmRunsAloneBlamesNobody) {
    solution = [](const Numbers& a, Start start) { return Act{start == Start::warm ? 0 : sum_of(a)}; };
    const Confirmation seen = confirmed("1\n1\n");
    EXPECT_FALSE(seen.counterexample);
    EXPECT_TRUE(seen.warm_misled);
}

TEST_F(Confirming, AProgramThatFailsNowAndThenIsUnsteady) {
    int runs = 0;
    solution = [&](const Numbers& a, Start) { return Act{runs++ % 5 == 0 ? 0 : sum_of(a)}; };
    const Counterexample found = confirmed("1\n1\n").counterexample.value();
    EXPECT_TRUE(found.unsteady);
    EXPECT_TRUE(found.trial.fresh);
}

TEST_F(Confirming, TimeIsMarginalUpToTwiceTheLimit) {
    solution = [](const Numbers& a, Start) { return Act{sum_of(a), static_cast<double>(a[1]) / 10}; };
    EXPECT_TRUE(confirmed("1\n19\n").counterexample.value().marginal);
    EXPECT_FALSE(confirmed("1\n21\n").counterexample.value().marginal);
}

TEST_F(Confirming, MemoryIsMarginalUpToAQuarterMore) {
    solution = [](const Numbers& a, Start) { return Act{.prints = sum_of(a), .bytes = a[1] * run::megabyte}; };
    EXPECT_TRUE(confirmed("1\n320\n").counterexample.value().marginal);
    EXPECT_FALSE(confirmed("1\n321\n").counterexample.value().marginal);
}

TEST_F(Confirming, NearTheDeadlineASlowRunStillGetsTwiceItsLimit) {
    solution = [](const Numbers& a, Start) { return Act{sum_of(a), 1.5}; };
    deadline_seconds = 1.2;
    const Trial found = confirmed("1\n1\n").counterexample.value().trial;
    EXPECT_EQ(found.reported_verdict(), Verdict::unsure);
    EXPECT_EQ(code_of(found.trust.doubt), "marginal");
}

TEST_F(Confirming, TrustTurnsADoubtIntoAFailure) {
    solution = [](const Numbers& a, Start) { return Act{sum_of(a), 1.5}; };
    trusts = true;
    EXPECT_EQ(confirmed("1\n1\n").counterexample.value().trial.reported_verdict(), Verdict::time_limit);
}

TEST_F(Confirming, ADoubtfulAnswerJustPastTheLimitIsNoSureFailure) {
    problem.has_several_answers = true;
    solution = [](const Numbers&, Start) { return Act{0, 1.1}; };
    EXPECT_EQ(confirmed("1\n1\n").counterexample.value().trial.reported_verdict(), Verdict::unsure);
}

TEST_F(Confirming, OneSlowRunIsNoFailure) {
    int runs = 0;
    solution = [&](const Numbers& a, Start) { return Act{sum_of(a), runs++ == 0 ? 9 : 0.1}; };
    EXPECT_FALSE(confirmed("1\n1\n").counterexample);
}

TEST_F(Confirming, AnUnknownTimeLimitIsMeasuredAndReturned) {
    terms.time_unknown = true;
    solution = [](const Numbers& a, Start) { return Act{sum_of(a), 5}; };
    const Confirmation seen = confirmed("1\n1\n");
    EXPECT_EQ(seen.measured_seconds, 7);
    EXPECT_FALSE(seen.counterexample);
}

} // namespace
} // namespace puri::hunt
