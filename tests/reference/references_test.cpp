#include "reference/references.hpp"
#include "scripted_programs.hpp"

#include <gmock/gmock.h>

#include <bit>

namespace puri::reference {
namespace {

using judge::Trial;
using judge::Verdict;

class Believing : public testing::Test, public ScriptedPrograms {
protected:
    judge::Problem problem{.spec = {{"spec", "a:1..9e8 b:1..9e8"}}};
    std::optional<run::Limits> accepted_within;

    References references() {
        format_ = format::given_format(problem);
        chosen_.emplace("ref", run::Limits{.cpu_seconds = 2}, accepted_within, !others.empty());
        return {problem, format_, &*chosen_, *this};
    }

    Trial wrong(const std::string& input, const std::string& expected, const std::string& printed) {
        Trial trial{.input = input, .expected = expected, .run = {.output = printed}, .verdict = Verdict::wrong_answer};
        trial.decision = check(trial, printed, run::never);
        return trial;
    }

    std::string_view doubt_on(const Trial& failure) { return code_of(references().confirm(failure).doubt); }

    std::string_view doubt_on(const std::string& expected, const std::string& printed) {
        return doubt_on(wrong("1 2\n", expected, printed));
    }

private:
    format::InputFormat format_;
    std::optional<Chosen> chosen_;
};

TEST_F(Believing, AnAnswerIsAnOutputOrARefusalOrTooSlow) {
    reference = [](const Numbers& a) { return Act{a[0], a[0] == 3 ? 9.0 : 0, a[0] == 2 ? 1 : 0}; };
    const References asked = references();
    EXPECT_EQ(asked.answer("1\n").output, "1");
    EXPECT_EQ(asked.answer("2\n").refusal.value().en, "exited with status 1");
    const Answer slow = asked.answer("3\n");
    EXPECT_FALSE(slow.output || slow.refusal);
}

TEST_F(Believing, AnotherReferenceConfirmsOrDisputes) {
    others["same"] = reference;
    EXPECT_THAT(references().confirm(wrong("1 2\n", "3", "4")).agreeing, testing::ElementsAre("same"));
    others["unlike"] = [](const Numbers&) { return Act{4}; };
    const judge::Trust trust = references().confirm(wrong("1 2\n", "3", "4"));
    EXPECT_EQ(code_of(trust.doubt), "references-disagree");
    EXPECT_TRUE(trust.allows_no_verdict());
}

TEST_F(Believing, AReferenceThatOverflowsIsBelievedOnlyWithASecond) {
    overflows = [](const Numbers&) { return true; };
    EXPECT_EQ(doubt_on("3", "4"), "reference-suspect");
    others["same"] = reference;
    EXPECT_EQ(doubt_on("3", "4"), "");
}

TEST_F(Believing, ALoneReferenceIsDoubtedOnTheLastDigitAndTheSignOfZero) {
    EXPECT_EQ(doubt_on("1.000 2.500\n", "1.001 2.499\n"), "last-digit");
    EXPECT_EQ(doubt_on("-0.00\n", "0.00\n"), "last-digit");
    EXPECT_EQ(doubt_on("-0\n", "0\n"), "last-digit");
    EXPECT_EQ(doubt_on("0.30000000000000004\n", "0.3\n"), "last-digit");
    EXPECT_EQ(doubt_on("1.000\n", "1.002\n"), "");
    EXPECT_EQ(doubt_on("1.000 7\n", "1.001 8\n"), "");
    EXPECT_EQ(doubt_on("0.5\n", "0.50\n"), "");
    EXPECT_EQ(doubt_on("10\n", "11\n"), "");
    EXPECT_EQ(doubt_on("0.00\n", "-0.00\n"), "");
    problem.published = true;
    EXPECT_EQ(doubt_on("0.00\n", "-0.00\n"), "last-digit");
}

TEST_F(Believing, ASavedAnswerOrAToleranceSettlesTheLastDigit) {
    const judge::Test test{.answer = std::string("1.000\n")};
    Trial saved = wrong("1 2\n", "1.000\n", "1.001\n");
    saved.test = &test;
    EXPECT_EQ(doubt_on(saved), "");
    problem.checking = judge::Comparison{.absolute_tolerance = 1e-6};
    EXPECT_EQ(doubt_on("1.000\n", "1.001\n"), "");
}

TEST_F(Believing, WithSeveralAnswersAndNoCheckerOnlySilenceIsSurelyWrong) {
    problem.has_several_answers = true;
    EXPECT_EQ(doubt_on("0 3\n", "1 2\n"), "no-checker");
    EXPECT_EQ(doubt_on("0 3\n", "\n"), "");
}

TEST_F(Believing, AFreeOrderExplainsSeveralAnswersUnlessAFunctionsStatementSaysBoth) {
    problem.has_several_answers = true;
    problem.checking = judge::Comparison{.any_order = judge::AnyOrder::usual};
    EXPECT_EQ(doubt_on("[0, 3]\n", "[1, 2]\n"), "");
    problem.call = "split";
    problem.statement.emplace();
    EXPECT_EQ(doubt_on("[0, 3]\n", "[1, 2]\n"), "no-checker");
}

TEST_F(Believing, AnOpenOrderCastsDoubtOnlyOnTheSameItems) {
    problem.leaves_order_open = true;
    EXPECT_EQ(doubt_on("1\n2\n", "2\n1\n"), "open-order");
    EXPECT_EQ(doubt_on("1\n2\n", "2\n2\n"), "");
}

TEST_F(Believing, AnInfinityStandsAloneAndAClampDoesNot) {
    reference = [](const Numbers& a) { return Act{a[0] % 2 == 0 ? 987'654'321 : a[0] % 100}; };
    EXPECT_EQ(doubt_on(wrong("2 2\n", "987654321", "-1")), "reference-infinite");
    reference = [](const Numbers& a) { return Act{std::min<std::int64_t>(sum_of(a), 1'000'000'000)}; };
    EXPECT_EQ(doubt_on(wrong("100000001 900000000\n", "1000000000", "1000000001")), "");
}

TEST_F(Believing, AHugeAnswerThatASampleShowsIsNoInfinity) {
    reference = [](const Numbers& a) { return Act{a[0] % 2 == 0 ? 987'654'321 : a[0] % 100}; };
    problem.tests = {
        {.input = judge::Content(std::string("4 4\n")), .answer = std::string("987654321\n"), .sample = true}};
    EXPECT_EQ(doubt_on(wrong("2 2\n", "987654321", "-1")), "");
}

TEST_F(Believing, TwoStartingValuesAreADoubtUnlessASampleShowsTheZero) {
    problem.published = true;
    EXPECT_EQ(doubt_on(wrong("2 2\n", "0", "-10000000")), "answer-undefined");
    EXPECT_EQ(doubt_on(wrong("2 2\n", "0", "2147483647")), "answer-undefined");
    EXPECT_EQ(doubt_on(wrong("2 2\n", "0", "4196351")), "");
    problem.tests = {{.input = judge::Content(std::string("0 0\n")), .answer = std::string("0\n"), .sample = true}};
    EXPECT_EQ(doubt_on(wrong("2 2\n", "0", "-10000000")), "");
}

TEST_F(Believing, OnAnAttackOnHashesOnlyAReferenceThatFallsForItIsDoubted) {
    std::string input;
    for (const int side : {0, 1}) {
        for (unsigned i = 0; i < 1024; ++i) input += "ab"[(std::popcount(i) + side) % 2];
        input += '\n';
    }
    const auto hash_of = [](std::string_view word) {
        return std::accumulate(word.begin(), word.end(), std::uint64_t{0},
                               [](auto hash, char c) { return hash * 31 + c; });
    };
    reference_text = [](std::string_view text) { return text.substr(0, 1025) == text.substr(1025) ? "YES" : "NO"; };
    EXPECT_EQ(doubt_on(wrong(input, "NO", "YES")), "");
    reference_text = [&](std::string_view text) {
        return hash_of(text.substr(0, 1025)) == hash_of(text.substr(1025)) ? "YES" : "NO";
    };
    ASSERT_EQ(reference_text(input), "YES");
    EXPECT_EQ(doubt_on(wrong(input, "YES", "NO")), "reference-collides");
}

TEST_F(Believing, SlownessThatAnAcceptedProgramSharesIsInDoubt) {
    const Trial slow{.input = "1 2\n", .verdict = Verdict::time_limit};
    others["slow"] = [](const Numbers&) { return Act{3, 1.5}; };
    EXPECT_EQ(doubt_on(slow), "") << "the user's own reference may be a brute force";
    accepted_within = run::Limits();
    EXPECT_EQ(doubt_on(slow), "reference-fails-too");
    others.clear();
    EXPECT_EQ(doubt_on(slow), "");
}

TEST_F(Believing, AReferenceThatVariesIsAnError) {
    EXPECT_NO_THROW(references().expect_sound(wrong("1 2\n", "3", "4")));
    reference = [runs = 0](const Numbers&) mutable { return Act{3 + runs++}; };
    EXPECT_THROW(references().expect_sound(wrong("1 2\n", "3", "4")), Error);
}

} // namespace
} // namespace puri::reference
