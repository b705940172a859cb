#include "hunt/inquiry.hpp"
#include "text/amounts.hpp"

namespace puri::hunt {
namespace {

std::optional<Message> about_validity(const Cast& cast, const Counterexample& found) {
    if (found.given || !cast.validators.empty()) return std::nullopt;
    if (!cast.spec)
        return say(
            "The validity of this input is unconfirmed: there is no spec and no validator, and shrinking only kept within the bounds seen. Hold it against the statement.",
            "이 입력이 올바른지는 확인되지 않았습니다. 명세도 검증기도 없어, 지금까지 본 범위 안에서만 줄였습니다. 문제의 조건과 직접 대조해 보세요.");
    if (!cast.spec_generates() && found.trial.input.size() < found.found_bytes && !cast.problem.spec->guessed)
        return say(
            "This input was shrunk within the spec. If the generator keeps a promise that the spec does not state, see that it still holds.",
            "명세가 허용하는 범위에서 줄인 입력입니다. 명세에 없는 조건을 생성기가 보장한다면, 그 조건도 맞는지 확인하세요.");
    if (!cast.problem.spec->guessed) return std::nullopt;
    return say(
        "The validity of this input rests on a guessed spec. Correct the bounds marked as guesses in input.spec, and remove the marks.",
        "이 입력은 추측한 명세로만 검증했습니다. input.spec에서 추측 표시가 붙은 범위를 고치고 표시를 지우세요.");
}

std::optional<Message> about_comparison(const Cast& cast, const Outcome& outcome) {
    const Tally& tally = outcome.tally;
    if (tally.uncompared == 0) return std::nullopt;
    if (!cast.has_answers())
        return say(
            "Answers were not compared on {}, since there is no reference: only crashes and limits were looked for. Give one with --ref; a slow brute force will do.",
            "정답 코드가 없어 입력 {}는 답을 비교하지 않고 런타임 에러와 제한만 확인했습니다. --ref로 지정하세요. 느린 완전 탐색도 됩니다.",
            count_text(tally.uncompared, "input", "개"));
    return say(
        "The reference is too slow for the larger inputs. Answers were compared on inputs of up to {}; on {}, only crashes and limits were looked for.",
        "정답 코드가 큰 입력에서는 너무 느립니다. 답은 {} 이하의 입력에서만 비교했고, 나머지 {}는 런타임 에러와 제한만 확인했습니다.",
        size_text(tally.largest_compared_bytes), count_text(tally.uncompared, "other", "개"));
}

std::size_t all_made(const Tally& tally) {
    return tally.all_generated() + tally.invalid.count + tally.crashes.count;
}

Message about_invalid(const Tally& tally) {
    return say("{0} of {1} generated inputs were invalid, and dropped. The first: {2}",
               "생성한 입력 {1}개 중 {0}개가 올바르지 않아 버렸습니다. 첫 번째: {2}", tally.invalid.count,
               all_made(tally), tally.invalid.why);
}

Message about_crashes(const Tally& tally) {
    return say(
        "The reference failed on {0} of {1} generated inputs, which were dropped. That is right if they break a guarantee of the statement. On the first, \"{3}\", it {2}",
        "생성한 입력 {1}개 중 {0}개는 정답 코드가 실패해서 버렸습니다. 문제가 보장하는 조건에 어긋나는 입력이라면 정상입니다. 첫 번째 실패(입력 \"{3}\"): {2}",
        tally.crashes.count, all_made(tally), tally.crashes.why, tally.crashes.head);
}

} // namespace

void expect_enough(const Outcome& outcome, const Cast& cast) {
    const Tally& tally = outcome.tally;
    if (tally.nearly_all_dropped())
        throw Error(
            tally.invalid.count > tally.crashes.count ? about_invalid(tally) : about_crashes(tally),
            say("too little is left to judge by; mend that program, or narrow the inputs to those that it takes",
                "남은 입력이 너무 적어 판정할 수 없습니다. 그 프로그램을 고치거나 입력 범위를 좁히세요"));
    if (tally.tests == 0)
        throw Error(say("no input could be run", "실행할 수 있는 입력이 없습니다"),
                    outcome.warnings.empty() ? Message() : outcome.warnings.back());
    const std::size_t compared = tally.generated_and_compared;
    if (cast.has_answers() &&
        (tally.uncompared == tally.tests || (compared < 10 && 20 * compared < tally.all_generated())))
        throw Error(
            say("the reference ran out of time or memory on nearly every input, so answers could not be compared",
                "정답 코드가 거의 모든 입력에서 시간이나 메모리를 초과해 답을 비교하지 못했습니다"),
            say("narrow the spec's ranges to what the reference can do",
                "정답 코드가 풀 수 있도록 명세의 범위를 좁히세요"));
}

void add_caveats(Inquiry& inquiry) {
    const Cast& cast = inquiry.cast;
    Outcome& outcome = inquiry.outcome;
    const auto& found = outcome.counterexample;
    const auto add = [&](const std::optional<Message>& warning) {
        if (warning) outcome.warnings.push_back(*warning);
    };
    const Tally& tally = outcome.tally;
    if (tally.invalid.count > 0) add(about_invalid(tally));
    if (tally.crashes.count > 0) add(about_crashes(tally));
    if (tally.cut_to_fit)
        add(say(
            "The spec allows inputs of more than 32 MB, and the hunt kept below that. If the statement bounds a total, say so, as in `require sum(n) <= 2e5`.",
            "명세가 32 MB를 넘는 입력을 허용해서 그 이하로만 만들었습니다. 문제에 합의 제한이 있다면 `require sum(n) <= 2e5`처럼 적어 주세요."));
    if (found) add(about_validity(cast, *found));
    if (found && found->marginal)
        add(say("This is marginal: your program is only just past the limit here, and another machine may let it pass.",
                "제한을 아슬아슬하게 넘었습니다. 다른 컴퓨터에서는 통과할 수도 있습니다."));
    if (!found || !found->trial.expected) add(about_comparison(cast, outcome));
    if (found) return;
    if (tally.all_generated() > 0 && tally.all_generated() < 30 && !tally.exhausted && !inquiry.request.tests)
        add(say(
            "That is too few inputs to say much. Raise --budget, ask for --tests 1000, or lower the spec's bounds.",
            "판단하기에는 입력이 너무 적습니다. --budget을 늘리거나, --tests 1000을 지정하거나, 명세의 범위를 줄여 보세요."));
    if (cast.plain_only)
        add(say(
            "One run failed, and fresh processes on the same input did not. Your program may depend on memory that it has not set, or on chance.",
            "한 번 실패한 입력이 새 프로세스에서는 통과했습니다. 초기화하지 않은 메모리나 난수에 따라 결과가 달라지는 코드일 수 있습니다."));
    if (tally.exhausted && tally.generated[static_cast<std::size_t>(Lane::program)] == 1)
        add(say("The generator gave only one input. It has to take its first argument as its seed.",
                "생성기가 한 가지 입력만 만들었습니다. 첫 번째 인자를 시드로 써야 합니다."));
    if (cast.spec && cast.problem.spec->guessed)
        add(say(
            "The inputs came from a guessed spec, whose bounds may be far from the statement's. Correct them in input.spec.",
            "추측한 명세로 입력을 만들었으므로 범위가 실제 문제와 다를 수 있습니다. input.spec을 고쳐 주세요."));
    if (!cast.spec && cast.generators.empty())
        add(cast.has_answers()
                ? say("No hunt was possible: there is nothing to generate inputs from. Describe the input in an input.spec or with --spec; `puri new DIR --from SAMPLE` drafts one.",
                      "입력을 만들 방법이 없어 반례 탐색은 하지 못했습니다. input.spec이나 --spec으로 입력 형식을 적으세요. `puri new DIR --from 예제`로 초안을 만들 수 있습니다.")
                : say("No hunt was possible: it needs a description of the input (input.spec or --spec) and, to compare answers, a reference (ref.* or --ref). `puri new DIR --from SAMPLE` drafts the spec.",
                      "반례 탐색은 하지 못했습니다. 입력 형식(input.spec 또는 --spec)과, 답을 비교할 정답 코드(ref.* 또는 --ref)가 필요합니다. `puri new DIR --from 예제`로 명세 초안을 만들 수 있습니다."));
}

} // namespace puri::hunt
