#include "check/caveats.hpp"

#include "judge/channels/connect.hpp"
#include "process/channels/channel.hpp"
#include "process/interrupt.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::check {
namespace {

using hunt::Setup;
using hunt::Tally;

/// The start of an input, or of the call that it stands for.
std::string head_of(const judge::Problem& problem, const std::string& input) {
    constexpr std::size_t width = 60;
    try {
        if (!problem.call || problem.references.empty()) return visible_head(input, width);
        const run::Source called = judge::connected(problem, problem.references[0], judge::Role::reference);
        return visible_head(filled(called.channel->call_for(input), {{"\n", "; "}}), width);
    } catch (const Error&) {
        return visible_head(input, width);
    }
}

Notes about_dropped(const judge::Problem& problem, const Tally& tally) {
    const std::size_t made = tally.generated + tally.dropped();
    Notes notes;
    if (tally.invalid.count > 0) add(notes, Note("invalid-inputs", tally.invalid.count, made, tally.invalid.why));
    if (tally.unvalidated.count > 0)
        add(notes, Note("validator-failed", fmt::format("\"{}\"", head_of(problem, tally.unvalidated.first)),
                        tally.unvalidated.why));
    if (tally.crashes.count > 0)
        add(notes, Note("reference-failed", tally.crashes.count, made, tally.crashes.why,
                        head_of(problem, tally.crashes.first)));
    return notes;
}

std::optional<Note> about_validity(const Setup& setup, const hunt::Counterexample& found) {
    const format::InputFormat& format = setup.format;
    if (found.trial.test != nullptr || found.trial.trust.doubt) return std::nullopt;
    if (!format.assumptions.first_comment().empty())
        return Note("validity-assumed", format.assumptions.first_comment());
    if (format.has_validator) return std::nullopt;
    if (!format.spec) return Note("validity-unconfirmed");
    if (!setup.format.makes_inputs() && found.trial.shrunk) return Note("shrunk-within-spec");
    return std::nullopt;
}

std::optional<Note> about_comparison(const Setup& setup, const Tally& tally) {
    const std::size_t others = tally.tests - tally.compared - tally.disputed;
    if (others == 0) return std::nullopt;
    if (setup.reference != nullptr) return Note("largest-not-compared", size_text(tally.largest_compared_bytes));
    return tally.compared == 0 ? Note("nothing-compared") : Note("no-reference", count_text(others, "input", "개"));
}

std::optional<Note> about_tolerance(const judge::Problem& problem) {
    const auto* comparison = std::get_if<judge::Comparison>(&problem.checking);
    if (comparison == nullptr) return std::nullopt;
    if (comparison->relative_tolerance >= 0.5) return Note("odd-tolerance", *comparison->relative_tolerance);
    if (comparison->absolute_tolerance >= 100) return Note("odd-tolerance", *comparison->absolute_tolerance);
    return std::nullopt;
}

Notes about_pass(const Setup& setup, const Outcome& outcome) {
    constexpr std::size_t telling_inputs = 30;
    const Tally& tally = outcome.tally;
    Notes notes;
    if (tally.generated > 0 && tally.generated < telling_inputs && !tally.exhausted) add(notes, Note("short-hunt"));
    const double limit = outcome.terms.limits().cpu_seconds;
    if (tally.cpu_seconds > limit / 2 && !outcome.terms.time_unknown)
        add(notes, Note("near-limit", fmt::format("{:.2f}", tally.cpu_seconds), fmt::format("{:g}", limit)));
    if (outcome.terms.start == run::Start::fresh) add(notes, Note("failed-once"));
    if (tally.cut_short && !run::interrupted())
        add(notes, Note("out-of-time", tally.samples.passed + tally.saved.passed,
                        tally.samples.total + tally.saved.total, tally.generated));
    if (setup.format.origin == format::Origin::samples) add(notes, Note("guessed-spec"));
    if (!setup.format.spec && !setup.format.has_generator)
        add(notes, setup.problem.interactor_needs_answers ? Note("interactor-needs-answers") : Note("no-hunt"));
    return notes;
}

} // namespace

void expect_enough(const Setup& setup, const Outcome& outcome) {
    const Tally& tally = outcome.tally;
    if (outcome.cases && !outcome.cases->empty()) return;
    if (outcome.cases)
        throw NoVerdict(Error(say("no test could be run", "실행할 수 있는 테스트가 없습니다")), outcome.warnings);
    if (tally.unvalidated.count > 0)
        throw NoVerdict(Error(say("the validator crashed on {}, so there is no verdict",
                                  "검증기가 입력 {}에서 비정상 종료해 판정할 수 없습니다",
                                  count_text(tally.unvalidated.count, "input", "개")),
                              say("correct it; to reject an input, it exits with status 1",
                                  "검증기를 고치세요. 입력을 거부할 때는 종료 코드 1로 끝내야 합니다")),
                        about_dropped(setup.problem, tally));
    if (tally.tests == 0 && tally.cut_short)
        throw Error(
            say("time ran out before any input could be run", "입력을 하나도 실행하기 전에 시간이 다 되었습니다"),
            say("the generator or the validator is too slow for this --budget",
                "생성기나 검증기가 이 --budget에 비해 너무 느립니다"));
    if (tally.disputed > 0 && tally.compared == 0)
        throw NoVerdict(
            Error(say("the reference is in doubt on every input", "모든 입력에서 정답 코드를 믿을 수 없습니다"),
                  say("correct it, or give another with --ref", "정답 코드를 고치거나 --ref로 다른 것을 지정하세요")),
            outcome.warnings);
    if (tally.nearly_all_dropped())
        throw NoVerdict(Error(say("too few inputs are left to judge by", "남은 입력이 너무 적어 판정할 수 없습니다"),
                              say("correct that program, or narrow the inputs to those that it takes",
                                  "그 프로그램을 고치거나 입력 범위를 좁히세요")),
                        about_dropped(setup.problem, tally));
    if (tally.tests == 0)
        throw NoVerdict(Error(say("no input could be run", "실행할 수 있는 입력이 없습니다")), outcome.warnings);
    const std::size_t compared = tally.generated_and_compared;
    if (setup.reference != nullptr && tally.disputed == 0 &&
        (tally.compared == 0 || (compared < 10 && 20 * compared < tally.generated)))
        throw Error(
            say("the reference ran out of time or memory on nearly every input, so answers could not be compared",
                "정답 코드가 거의 모든 입력에서 시간이나 메모리를 초과해 답을 비교하지 못했습니다"),
            say("narrow the spec's ranges to what the reference can do",
                "정답 코드가 풀 수 있도록 명세의 범위를 좁히세요"));
}

Notes caveats(const Setup& setup, const Outcome& outcome) {
    const auto& found = outcome.counterexample;
    Notes notes = about_dropped(setup.problem, outcome.tally);
    if (outcome.tally.cut_to_fit) add(notes, Note("inputs-cut"));
    if (found) add(notes, about_validity(setup, *found));
    add(notes, about_tolerance(setup.problem));
    if (!found || !found->trial.output_was_checked()) add(notes, about_comparison(setup, outcome.tally));
    const bool ruled_alone = found ? found->trial.decision.without_answer && !found->trial.run.rejection
                                   : outcome.tally.generated_and_compared > 0;
    if (setup.problem.has_lone_checker() && ruled_alone) add(notes, Note("checker-alone"));
    if (!found && !outcome.cases) add(notes, about_pass(setup, outcome));
    if (!outcome.cases && !outcome.is_sure_failure()) add(notes, setup.format.caveats());
    return notes;
}

} // namespace puri::check
