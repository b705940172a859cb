#include "report/json.hpp"
#include "report/tables.hpp"

#include <gmock/gmock.h>

namespace puri::report {
namespace {

using judge::Verdict;
using testing::HasSubstr;
using testing::Not;

check::Outcome failure(const std::optional<Note>& doubt) {
    check::Outcome outcome{.source = "a.py"};
    judge::Trial trial{
        .input = "1\n", .expected = "1.000\n", .run = {.output = "1.001\n"}, .verdict = Verdict::wrong_answer};
    trial.trust.doubt = doubt;
    outcome.verdict = trial.reported_verdict();
    outcome.counterexample = {trial, verbatim("input 1")};
    add(outcome.warnings, doubt);
    return outcome;
}

TEST(Report, ADoubtEndsInItsQuestion) {
    const check::Outcome outcome = failure(Note("marginal"));
    EXPECT_THAT(findings_text(outcome, {}, {}),
                testing::StartsWith("result    unsure: perhaps wrong answer on input 1\n"));
    EXPECT_EQ(notes_text(outcome, {.width = 120}),
              "unsure: Your program is only just past the limit here, and another machine may let it pass.\n"
              "question: Is the judge as strict as this machine? If so, add --trust.\n");
    EXPECT_THAT(check_html(outcome, {}, "a.py", Lang::en), HasSubstr("<h2>question</h2>"));
    EXPECT_THAT(check_text(failure(std::nullopt), {}, {}), Not(HasSubstr("unsure")));
}

TEST(Report, TheJsonOfADoubtHoldsBothOutputs) {
    const std::string json = check_json(failure(Note("marginal")), {}, Lang::en);
    EXPECT_THAT(json, testing::StartsWith(R"({"verdict":"UNSURE","weak":false,)"));
    EXPECT_THAT(json, HasSubstr(R"("input":"1\n","expected":"1.000\n","actual":"1.001\n")"));
}

TEST(Report, OnlyAPassIsWeak) {
    check::Outcome pass{.warnings = {Note("short-hunt")}};
    EXPECT_THAT(check_json(pass, {}, Lang::en), HasSubstr(R"("weak":true)"));
    EXPECT_THAT(check_text(pass, {}, {}), testing::StartsWith("weak pass few inputs ran\n"));
    pass.verdict = Verdict::compile_error;
    EXPECT_THAT(check_json(pass, {}, Lang::en), HasSubstr(R"("weak":false)"));
}

TEST(Report, ALimitWithAnAllowanceIsShownRounded) {
    const check::Outcome pass{.terms = {{.cpu_seconds = 0.1}, {.time_factor = 3}}, .tally = {.tests = 1}};
    EXPECT_THAT(check_text(pass, {}, {}), HasSubstr(" of 0.3 s, "));
}

TEST(Report, AnEventIsOneLine) {
    EXPECT_EQ(stage_event({hunt::Progress::Stage::editing, 3}, "trying"),
              "{\"event\":\"stage\",\"stage\":\"locating\",\"text\":\"trying\"}\n");
    EXPECT_EQ(error_event(Error(verbatim("two\nlines")), Lang::en), "{\"event\":\"error\",\"text\":\"two\\nlines\"}\n");
}

} // namespace
} // namespace puri::report
