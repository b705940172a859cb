#include "classics/classics.hpp"
#include "spec/spec.hpp"

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <set>

namespace puri::classics {
namespace {

using spec::Size;

std::vector<std::string> aimed_inputs(const judge::BuiltIn& problem) {
    std::vector<std::string> inputs;
    spec::Random random(1);
    for (const auto& [size, count] :
         {std::pair{Size::tiny, 200}, {Size::small, 20}, {Size::medium, 5}, {Size::large, 2}, {Size::max, 1}})
        for (int i = 0; i < count; ++i) inputs.push_back(problem.aim(random, size));
    return inputs;
}

class BuiltIn : public testing::TestWithParam<judge::BuiltIn (*)()> {
protected:
    const judge::BuiltIn problem = GetParam()();
};

INSTANTIATE_TEST_SUITE_P(Each, BuiltIn, testing::Values(wheel, messi, shuffle),
                         [](const auto& test) { return test.param().name; });

TEST_P(BuiltIn, AnswersItsSamples) {
    for (int number = 1; number <= problem.samples; ++number) {
        const std::string name = "sample" + std::to_string(number);
        EXPECT_EQ(problem.answer(problem.file(name + ".in")), problem.file(name + ".ans"));
    }
}

TEST_P(BuiltIn, AimsOnlyValidInputsInTheExactLayout) {
    const spec::Spec rules = spec::parse(problem.file("input.spec"));
    for (const std::string& input : aimed_inputs(problem))
        if (const auto fault = spec::validate(rules, input, spec::Layout::exact)) FAIL() << describe(*fault).en;
}

TEST_P(BuiltIn, ExplainsItsWayToTheSameAnswer) {
    for (const std::string& input : aimed_inputs(problem)) {
        const judge::Explanation explanation = problem.explain(input);
        ASSERT_EQ(explanation.answer, problem.answer(input)) << input;
        EXPECT_FALSE(explanation.past_judge);
    }
}

TEST_P(BuiltIn, HasMistakesThatAimedInputsExposeAndTellApart) {
    std::vector<std::string> inputs = aimed_inputs(problem);
    inputs.push_back(problem.file("sample1.in"));
    std::set<std::pair<std::vector<std::optional<std::string>>, std::vector<judge::Verdict>>> habits;
    for (const judge::Mistake& mistake : problem.mistakes) {
        std::vector<std::optional<std::string>> wrong;
        for (const std::string& input : inputs)
            if (auto output = mistake.output(input); output != problem.answer(input))
                wrong.push_back(std::move(output));
        EXPECT_FALSE(wrong.empty()) << mistake.habit.en;
        EXPECT_TRUE(habits.emplace(wrong, mistake.breakdown).second) << mistake.habit.en;
    }
}

TEST(Mistakes, TheBestKnownPassTheSamplesAndFailOnATinyInput) {
    const judge::Mistake no_twin_check = wheel().mistakes.front();
    const judge::Mistake raw_space = messi().mistakes.front();
    for (const std::string name : {"sample1", "sample2", "sample3"}) {
        EXPECT_EQ(no_twin_check.output(wheel().file(name + ".in")), wheel().file(name + ".ans"));
        EXPECT_EQ(raw_space.output(messi().file(name + ".in")), messi().file(name + ".ans"));
    }
    EXPECT_EQ(no_twin_check.output("2 2\n1 A\n1 A\n"), "AA\n");
    EXPECT_EQ(raw_space.output("6\n"), " \n");
    EXPECT_EQ(no_twin_check.habit.en, "never checks for one letter in two slots");
}

std::string last_word(const judge::Explanation& explanation) {
    const auto& word = std::get<judge::Word>(explanation.steps.back().figure);
    return word.text + std::to_string(word.marked);
}

TEST(MessiExplanation, ALongDescentEndsWhereTheWholeOneWould) {
    // The right part of each text is a copy of the start of the shout, so L(N) + 1 + M ends as M does.
    const judge::BuiltIn problem = messi();
    mpz_class shorter = 5;
    mpz_class length = 13;
    for (int position = 1; position < 700; ++position) {
        shorter += length + 1;
        shorter.swap(length);
        if (position < 60) continue;
        const std::string input = mpz_class(length + 1 + position).get_str();
        const judge::Explanation explanation = problem.explain(input);
        ASSERT_EQ(explanation.answer, problem.answer(input));
        ASSERT_LE(explanation.steps.size(), 13U);
        ASSERT_EQ(last_word(explanation), last_word(problem.explain(std::to_string(position))));
    }
}

TEST(MessiExplanation, ASkippedMiddleLeadsToTheRightAnswer) {
    const judge::BuiltIn problem = messi();
    for (int offset = 0; offset < 400; ++offset) {
        const std::string input = "31415926535897932384626433" + std::to_string(1000 + offset);
        ASSERT_EQ(problem.explain(input).answer, problem.answer(input)) << input;
    }
}

TEST(MessiExplanation, LongNumbersAreAbbreviatedExactly) {
    EXPECT_EQ(messi().explain("1" + std::string(300, '0')).steps.front().sentence.en,
              "Lengths are enough; the text is never built. The first text long enough for character "
              "100000…000000[301] (index 999999…999999[300]) is messi(1433). A long number is cut short, with its "
              "count of digits in brackets.");
}

TEST(WheelExplanation, NamesTheTwoSpinsAndTheRule) {
    EXPECT_EQ(wheel().explain("3 3\n1 A\n2 B\n3 C\n").conclusion.en,
              "Spins 2 and 3 stop at the same slot, but one shows B and the other C. A slot holds only one letter, so "
              "no wheel fits.");
    EXPECT_EQ(wheel().explain("3 3\n1 A\n1 B\n1 A\n").conclusion.en,
              "Spin 1 puts A in one slot and spin 3 puts A in another. No letter appears twice, so no wheel fits.");
}

} // namespace
} // namespace puri::classics
