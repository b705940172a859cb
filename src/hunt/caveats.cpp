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
            "Answers were not compared on {} inputs, since there is no reference: only crashes and limits were looked for. Give one with --ref; a slow brute force will do.",
            "정답 코드가 없어 입력 {}개는 답을 비교하지 않고 런타임 에러와 제한만 확인했습니다. --ref로 지정하세요. 느린 브루트포스도 됩니다.",
            tally.uncompared);
    if (tally.uncompared == tally.tests && !outcome.counterexample && !outcome.interrupted)
        throw Error(say("the reference ran out of time or memory on every input, so no answer was compared",
                        "정답 코드가 모든 입력에서 시간이나 메모리를 초과해 답을 하나도 비교하지 못했습니다"),
                    say("narrow the spec's ranges to what the reference can do",
                        "정답 코드가 풀 수 있도록 명세의 범위를 좁히세요"));
    return say(
        "The reference is too slow for the larger inputs. Answers were compared on inputs of up to {}; on {} others, only crashes and limits were looked for.",
        "정답 코드가 큰 입력에서는 너무 느립니다. 답은 {} 이하의 입력에서만 비교했고, 나머지 {}개는 런타임 에러와 제한만 확인했습니다.",
        size_text(tally.largest_compared_bytes), tally.uncompared);
}

} // namespace

void add_caveats(Inquiry& inquiry) {
    const Cast& cast = inquiry.cast;
    Outcome& outcome = inquiry.outcome;
    const auto& found = outcome.counterexample;
    const auto add = [&](const std::optional<Message>& warning) {
        if (warning) outcome.warnings.push_back(*warning);
    };
    if (outcome.tally.tests == 0 && !outcome.interrupted)
        throw Error(say("no input could be run", "실행할 수 있는 입력이 없습니다"),
                    outcome.warnings.empty() ? Message() : outcome.warnings.back());
    if (found) add(about_validity(cast, *found));
    if (found && found->marginal)
        add(say("This is marginal: your program is only just past the limit here, and another machine may let it pass.",
                "제한을 아슬아슬하게 넘었습니다. 다른 컴퓨터에서는 통과할 수도 있습니다."));
    if (!found || !found->trial.expected) add(about_comparison(cast, outcome));
    if (found) return;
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
