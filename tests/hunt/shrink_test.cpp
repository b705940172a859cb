#include "hunt/shrink/form.hpp"
#include "script.hpp"

namespace puri::hunt {
namespace {

class Shrinks : public Script {
protected:
    Trial shrunk(const std::string& input) {
        const Counterexample found = confirmed(input).counterexample.value();
        const double start = now();
        const Shrunk result = shrink(workers().first(), terms, found, {});
        seconds = now() - start;
        return result.counterexample.trial;
    }

    static std::string list_of(int count, int value) {
        std::string input = fmt::format("{}\n{}", count, value);
        for (int i = 1; i < count; ++i) input += fmt::format(" {}", value);
        return input + '\n';
    }

    double seconds = 0;
};

TEST_F(Shrinks, ItKeepsToTheValidatorAndToTheKindOfFailure) {
    validator = [](const Numbers& a) { return a.back() != 1; };
    solution = [](const Numbers& a, Start) { return Act{.status = a[0] < 3 ? 1 : 0}; };
    EXPECT_EQ(shrunk(list_of(9, 50)).input, "3\n1 1 2\n");
}

TEST_F(Shrinks, ItEndsWithItsTime) {
    solution = [](const Numbers& a, Start) { return Act{a[0] >= 40 ? 0 : sum_of(a), 0.4}; };
    EXPECT_LT(shrunk(list_of(100, 999)).input.size(), 400);
    EXPECT_NEAR(seconds, 2 + tuning.shrink_seconds, 1.5) << "the search for a short input comes first";
}

TEST_F(Shrinks, ALargeInputThatDoesNotHalveIsSoonLeft) {
    problem.spec->text = "n:1..9000; a[n]:1000..1000";
    solution = [](const Numbers& a, Start) { return Act{a[0] == 9000 ? 0 : sum_of(a), 0.45}; };
    EXPECT_EQ(shrunk(list_of(9000, 1000)).input, list_of(9000, 1000));
    EXPECT_LT(seconds, 2 + 6);
}

TEST_F(Shrinks, ASlowInputStaysPastTwiceTheLimit) {
    terms.stated.cpu_seconds = 0.01;
    solution = [](const Numbers& a, Start) { return Act{sum_of(a), static_cast<double>(a[0]) / 1000 - 1e-6}; };
    EXPECT_EQ(shrunk(list_of(100, 1)).input, list_of(21, 1));
}

TEST_F(Shrinks, ItStopsShortOfInputsOnWhichTheReferenceIsInDoubt) {
    solution = [](const Numbers&, Start) { return Act{}; };
    overflows = [](const Numbers& a) { return a[0] < 4; };
    EXPECT_EQ(shrunk(list_of(9, 50)).input, list_of(4, 1));
}

TEST_F(Shrinks, ASureFailureDoesNotShrinkIntoADoubt) {
    accepted_within = terms.limits();
    others["other"] = [](const Numbers& a) { return Act{.prints = sum_of(a), .status = a[0] < 4 ? 1 : 0}; };
    solution = [](const Numbers&, Start) { return Act{.status = 1}; };
    const Trial found = shrunk(list_of(9, 50));
    EXPECT_EQ(found.input, list_of(4, 1));
    EXPECT_EQ(found.reported_verdict(), Verdict::runtime_error);
}

TEST_F(Shrinks, ADoubtAboutTheSizeGoesWithTheSize) {
    accepted_within = terms.limits();
    others["other"] = [](const Numbers& a) { return Act{.prints = sum_of(a), .status = a[0] > 4 ? 1 : 0}; };
    solution = [](const Numbers&, Start) { return Act{.status = 1}; };
    EXPECT_EQ(confirmed(list_of(9, 50)).counterexample.value().trial.reported_verdict(), Verdict::unsure);
    EXPECT_EQ(shrunk(list_of(9, 50)).reported_verdict(), Verdict::runtime_error);
}

TEST_F(Shrinks, StateKeptBetweenCallsIsFoundAndTheEarlierCallsShrinkToo) {
    std::int64_t greatest = 0;
    new_process = [&] { greatest = 0; };
    reference = [](const Numbers& a) { return Act{a.back()}; };
    solution = [&](const Numbers& a, Start) { return Act{greatest = std::max(greatest, a.back())}; };
    const Findings found = hunt_for({.inputs = 200});
    const Trial trial = shrink(workers().first(), terms, found.counterexample.value(), {}).counterexample.trial;
    EXPECT_EQ(trial.input, "1\n1\n");
    EXPECT_THAT(trial.earlier, testing::ElementsAre("1\n2\n"));

    solution = [&](const Numbers& a, Start) { return Act{greatest = a.back()}; };
    EXPECT_FALSE(hunt_for({.inputs = 200}).counterexample);
}

TEST_F(Shrinks, AnInterruptGivesTheLastInputThatWasConfirmed) {
    std::stop_source stop;
    const run::StopScope scope(stop.get_token());
    solution = [&](const Numbers& a, Start) { return Act{a[0] < 9 && stop.request_stop() ? -1 : 0}; };
    EXPECT_EQ(shrunk(list_of(9, 50)).input, list_of(9, 50));
}

TEST(Form, IsKeptOnlyByWhatLooksLikeAValidInput) {
    Form form;
    form.add("12 + 7 + 300\n");
    form.add("1 + 2\n");
    EXPECT_TRUE(form.is_kept_by("5 + 20\n"));
    for (const char* other : {"0000000 1\n", "1 2\n", "01 + 2\n", "0 + 2\n", "1 +\n", "13 + 2\n", "a + 2\n", "1 + 2"})
        EXPECT_FALSE(form.is_kept_by(other)) << other;
    form.add("1.050\n");
    EXPECT_FALSE(form.is_kept_by("1.5\n"));
}

TEST_F(Shrinks, AShortInputIsTriedBeforeALongOneThatWillNotShrink) {
    solution = [](const Numbers& a, Start) { return Act{a[0] == 2000 || sum_of(a) == 8 ? 0 : sum_of(a)}; };
    generator = [](std::uint64_t index) { return list_of(1, static_cast<int>(index) + 1); };
    EXPECT_EQ(shrunk(list_of(2000, 1000)).input, "1\n7\n");
}

TEST_F(Shrinks, ARunThatWouldPassTheDeadlineIsNotStarted) {
    solution = [](const Numbers&, Start) { return Act{.seconds = run::never}; };
    deadline_seconds = 4;
    EXPECT_EQ(shrunk(list_of(5, 5)).input, list_of(5, 5));
    EXPECT_EQ(seconds, 0);
}

TEST_F(Shrinks, AMarginalFailureStaysAsItIs) {
    solution = [](const Numbers& a, Start) { return Act{sum_of(a), 1.5}; };
    EXPECT_EQ(shrunk(list_of(5, 5)).input, list_of(5, 5));
}

TEST_F(Shrinks, WhereWarmRunsMisleadItStartsAgainWithFreshOnes) {
    solution = [](const Numbers& a, Start start) { return Act{start == Start::warm || a[0] >= 3 ? 0 : sum_of(a)}; };
    EXPECT_EQ(shrunk(list_of(9, 50)).input, "3\n1 1 1\n");
}

} // namespace
} // namespace puri::hunt
