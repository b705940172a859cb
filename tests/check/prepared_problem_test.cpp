#include "check/prepared_problem.hpp"
#include "workshop.hpp"

#include <gmock/gmock.h>

namespace puri::check {
namespace {

using judge::Verdict;

struct Recorder : EventSink {
    void tested(const judge::Trial& test) override { lines.push_back("tested " + test.test->name); }
    void found(const judge::Trial& counterexample) override { lines.push_back("found " + counterexample.input); }

    void progressed(const hunt::Progress& progress) override {
        if (progress.stage == stops_at) stop.request_stop();
    }

    std::vector<std::string> lines;
    std::optional<hunt::Progress::Stage> stops_at;
    std::stop_source stop;
};

class Checking : public run::Workshop {
protected:
    judge::Problem problem{.spec = {{"spec", "a:1..9 b:1..9"}},
                           .references = {write("ref.py", "print(sum(map(int, input().split())))")}};
    run::Source right = write("right.py", "a, b = map(int, input().split())\nprint(b + a)");
    run::Source wrong = write("wrong.py", "a, b = map(int, input().split())\nprint(a + b + (a == b))");
    Effort hunt{.hunt = hunt::Budget{.inputs = 81}, .seed = 1};
    Recorder events;
};

TEST_F(Checking, OnePreparedProblemChecksOneSourceAfterAnother) {
    PreparedProblem prepared(problem);
    EXPECT_EQ(prepared.check(wrong, hunt, {}, events).verdict, Verdict::wrong_answer);
    const Outcome pass = prepared.check(right, hunt, {}, events);
    EXPECT_EQ(pass.verdict, Verdict::pass);
    EXPECT_EQ(pass.tally.compared, 81);
    EXPECT_THAT(events.lines, testing::ElementsAre("found 1 1\n"));
}

TEST_F(Checking, WithNoHuntEveryTestRunsAndNothingElse) {
    using judge::Content;
    problem.tests = {{"one", Content(std::string("4 4\n")), std::string("8\n")},
                     {"two", Content(std::string("1 2\n"))}};
    PreparedProblem prepared(problem);
    const Outcome outcome = prepared.check(wrong, {}, {}, events);
    EXPECT_EQ(outcome.tally.tests, 2);
    EXPECT_THAT(events.lines, testing::ElementsAre("tested one", "tested two", "found 4 4\n"));
}

TEST_F(Checking, AStopEndsOnlyItsOwnCheck) {
    PreparedProblem prepared(problem, 2);
    events.stops_at = hunt::Progress::Stage::hunting;
    const Outcome stopped = prepared.check(right, hunt, events.stop.get_token(), events);
    EXPECT_TRUE(stopped.interrupted);
    EXPECT_LT(stopped.tally.tests, 81);
    const Outcome whole = prepared.check(right, hunt, {}, events);
    EXPECT_FALSE(whole.interrupted);
    EXPECT_EQ(whole.tally.tests, 81);
}

} // namespace
} // namespace puri::check
