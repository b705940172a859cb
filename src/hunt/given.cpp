#include "hunt/diagnosis_trace.hpp"
#include "hunt/inquiry.hpp"
#include "hunt/last_failure.hpp"
#include "judge/test_data.hpp"
#include "text/unicode.hpp"

#include <utility>

namespace puri::hunt {
namespace {

/// Runs an input that has been found valid, in a fresh process. True if it is a counterexample beyond doubt.
bool fails(Inquiry& inquiry, Trial& trial, const Message& origin, judge::Referee* referee = nullptr) {
    // After a marginal failure only a clear one is news, and one run under the wider limits tells.
    const auto& marginal = inquiry.outcome.counterexample;
    const run::Limits limits = marginal ? inquiry.examiner.beyond_doubt(marginal->trial) : inquiry.cast.limits();
    inquiry.workers[0].judge(trial, Start::fresh, limits, referee);
    inquiry.seen.add(trial.input);
    inquiry.evidence.record(trial);
    inquiry.report(Progress::Stage::testing);
    return trial.failed() && inquiry.charge(trial, origin, referee);
}

bool run_own_input(Inquiry& inquiry, const fs::path& file) {
    const spec::Spec& spec = inquiry.cast.spec;
    const std::string text = read_text(file);
    const std::string name = visible(file.native());
    if (spec)
        if (auto fault = spec::validate(spec, text, spec::Layout::forgiving, file.native())) throw Error(*fault);
    Trial trial{spec ? *spec::tidy(spec, text) : judge::with_judge_line_ends(text)};
    if (const auto invalid = inquiry.workers[0].vet(trial))
        throw Error(say("{} is not a valid input: {}", "{}: 올바른 입력이 아닙니다: {}", name, invalid->why));
    if (const auto crash = inquiry.workers[0].answer(trial))
        throw Error(say("the reference fails on {}: {}", "정답 코드가 {} 입력에서 실패합니다: {}", name, crash->why));
    if (fails(inquiry, trial, verbatim(name))) return true;
    if (!trial.failed())
        inquiry.outcome.warnings.push_back(
            trial.expected ? say("Your program passes {}.", "{} 입력은 통과합니다.", name)
                           : say("Your program runs on {} within the limits; there is no answer to compare with.",
                                 "{} 입력은 제한 안에 실행됩니다. 비교할 정답은 없습니다.", name));
    return false;
}

/// Whether a test may be run. One that the spec rejects casts doubt on one or the other; a sample is never the one.
bool admits(Inquiry& inquiry, const judge::Test& test, const Trial& trial, bool& warned) {
    const Cast& cast = inquiry.cast;
    std::optional<Message> why;
    if (cast.spec)
        if (const auto fault = spec::validate(cast.spec, trial.input)) why = at_line(fault->place->line, fault->cause);
    const bool trusted = test.sample || (why && cast.problem.spec->guessed);
    if (const auto invalid = why || trusted ? std::nullopt : inquiry.workers[0].vet(trial)) why = invalid->why;
    if (!why) return true;
    if (!std::exchange(warned, true))
        inquiry.outcome.warnings.push_back(
            trusted
                ? say("The spec rejects the problem's own test {}, so it may be wrong: {}",
                      "명세가 문제의 테스트({})를 거부합니다. 명세가 틀렸을 수 있습니다: {}", visible(test.name), *why)
                : say("Tests that are not valid inputs were skipped, the first being {}: {}",
                      "올바른 입력이 아닌 테스트는 건너뛰었습니다. 첫 번째는 {}: {}", visible(test.name), *why));
    return trusted;
}

bool run_tests(Inquiry& inquiry) {
    Tally& tally = inquiry.outcome.tally;
    const auto& tests = inquiry.cast.problem.tests;
    for (const judge::Test& test : tests) ++(test.sample ? tally.samples : tally.saved).total;
    bool warned = false;
    for (const judge::Test& test : tests) {
        Score& score = test.sample ? tally.samples : tally.saved;
        Trial trial{judge::input_of(test), judge::answer_of(test)};
        if (!admits(inquiry, test, trial, warned)) {
            --score.total;
            continue;
        }
        if (const auto crash = trial.expected ? std::nullopt : inquiry.workers[0].answer(trial)) {
            inquiry.outcome.warnings.push_back(say("The test {} was skipped, since the reference {}",
                                                   "테스트({})는 정답 코드가 실패해서 건너뛰었습니다: {}",
                                                   visible(test.name), crash->why));
            --score.total;
            continue;
        }
        std::optional<judge::Referee> own;
        if (test.ruling) own.emplace(*test.ruling);
        const Message origin = test.sample ? say("sample {}", "예제 {}", &test - tests.data() + 1)
                                           : say("test {}", "테스트 {}", visible(test.name));
        const bool clear = fails(inquiry, trial, origin, own ? &*own : nullptr);
        auto& found = inquiry.outcome.counterexample;
        if (!found || found->trial.input != trial.input) {
            if (!found) ++score.passed;
            continue;
        }
        found->given = true;
        found->own_ruling = test.ruling.has_value();
        if (clear) return true;
    }
    return false;
}

bool run_last_failure(Inquiry& inquiry) {
    const Cast& cast = inquiry.cast;
    auto input = LastFailure(inquiry.request).recall();
    // Only what can be shown to be valid still, or was made from the same generators, is run again.
    if (!input || (cast.spec ? spec::validate(cast.spec, *input, spec::Layout::exact).has_value()
                             : cast.validators.empty() && cast.generators.empty()))
        return false;
    Trial trial{std::move(*input)};
    if (!inquiry.seen.add(trial.input) || inquiry.workers[0].vet(trial) || inquiry.workers[0].answer(trial))
        return false;
    return fails(inquiry, trial, say("the last counterexample", "지난번 반례"));
}

} // namespace

bool run_given_inputs(Inquiry& inquiry) {
    const auto& own = inquiry.request.input;
    return (own && run_own_input(inquiry, *own)) || run_tests(inquiry) || run_last_failure(inquiry);
}

} // namespace puri::hunt
