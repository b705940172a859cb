#include "report/summary.hpp"

#include "text/amounts.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <utility>

namespace puri::report {
namespace {

using judge::Verdict;
using Tone = SummaryLine::Tone;

void add_score(std::vector<SummaryLine>& lines, Message label, hunt::Score score, bool stopped) {
    if (score.total == 0 || score.passed == 0) return;
    const bool all = score.passed == score.total;
    lines.push_back({std::move(label),
                     all || !stopped ? say("{0} of {1} pass", "{1}개 중 {0}개 통과", score.passed, score.total)
                                     : say("{0} of {1} passed before the check stopped", "{1}개 중 {0}개까지 통과",
                                           score.passed, score.total),
                     all ? Tone::good : Tone::plain});
}

Message failure_text(const hunt::Counterexample& found) {
    const std::string& input = found.trial.input;
    Message text = say("{} on {}", "{} ({})", verdict_text(found.trial), found.origin);
    const auto lines = static_cast<std::size_t>(std::ranges::count(input, '\n'));
    if (lines < found.found_lines)
        text +=
            say(", shrunk from {} to {}", ", {}에서 {}줄로 줄임", count_text(found.found_lines, "line", "줄"), lines);
    else if (input.size() < found.found_bytes)
        text +=
            say(", shrunk from {} to {}", ", {}에서 {}로 줄임", size_text(found.found_bytes), size_text(input.size()));
    return text;
}

/// A limit as it held for this program, and as the problem states it if its language gets more.
Message with_allowance(const Message& held, const Message& stated) {
    return held == stated
               ? held
               : say("{} ({}, with this language's allowance)", "{}({}에 언어별 추가분을 더한 값)", held, stated);
}

std::optional<Message> limit_text(const judge::Trial& trial, const check::Outcome& outcome) {
    const run::Result& run = trial.run;
    const Message time = with_allowance(say("{:g} s", "{:g}초", outcome.terms.limits().cpu_seconds),
                                        say("{:g} s", "{:g}초", outcome.terms.stated.cpu_seconds));
    if (run.ending == run::Ending::wall_limit && run.dialogue && run.remark)
        return say("both sides were waiting to read, so it would never have ended",
                   "양쪽 모두 입력을 기다리고 있어 끝날 수 없음");
    if (run.ending == run::Ending::wall_limit)
        return say("still running after {:.1f} s, having used {:.2f} s of CPU; the limit is {}",
                   "{:.1f}초가 지나도 끝나지 않음(CPU {:.2f}초), 제한은 {}", run.wall_seconds, run.cpu_seconds, time);
    if (trial.verdict == Verdict::time_limit)
        return say("stopped after {:.1f} s of CPU; the limit is {}", "CPU {:.1f}초에서 중단, 제한은 {}",
                   run.cpu_seconds, time);
    if (trial.verdict == Verdict::memory_limit)
        return say("needed more than the limit of {}", "메모리 제한 {} 초과",
                   with_allowance(verbatim(size_text(outcome.terms.limits().memory_bytes)),
                                  verbatim(size_text(outcome.terms.stated.memory_bytes))));
    if (trial.verdict == Verdict::output_limit && run.ending == run::Ending::cpu_limit)
        return say("printed {} where the answer has {}, and was still going when its time ran out",
                   "정답은 {1}인데 {0}를 출력하고도 제한 시간까지 멈추지 않음", size_text(run.output.size()),
                   size_text(trial.expected->size()));
    if (trial.verdict == Verdict::output_limit)
        return say("printed more than the limit of {}", "출력 제한 {} 초과",
                   size_text(outcome.terms.limits().output_bytes));
    return std::nullopt;
}

Message hunt_text(const hunt::Tally& tally) {
    using enum hunt::InputKind;
    const std::map<hunt::InputKind, Message> names{{small, say("small", "작은 입력")},
                                                   {guided, say("guided by the code", "코드를 보고 만든 입력")},
                                                   {rising, say("rising in size", "중간 크기")},
                                                   {largest, say("of the largest", "최대 크기")},
                                                   {program, say("from the generator", "생성기 입력")}};
    Message text = say("no failure on {}", "입력 {}에서 반례 없음", count_text(tally.generated, "input", "개"));
    for (char joint = ':'; const auto& [kind, count] : tally.by_kind)
        text += say("{0} {1} {2}", "{0} {2} {1}개", std::exchange(joint, ','), count, names.at(kind));
    if (tally.exhausted) text += say("; then no new ones came up", ". 새로운 입력이 더 나오지 않음");
    return text;
}

/// Whose word the expected output is, and what has confirmed it.
Message answer_text(const judge::Trial& trial, const check::Outcome& outcome) {
    if (trial.has_saved_answer()) return say("saved with the test", "테스트에 저장된 정답");
    if (!outcome.reference) return say("from puri's own solver", "puri에 내장된 풀이");
    const std::string name = visible(outcome.reference->filename().native());
    if (!trial.trust.agreeing.empty())
        return say("from {}, and {} agrees", "{} ({}의 답과 일치)", name, trial.trust.agreeing.front());
    if (outcome.saved_answers == 0)
        return say("from {}, which nothing else confirms", "{} (달리 확인할 방법 없음)", name);
    return say("from {} alone, which gives {}", "{} 하나뿐 (저장된 정답 {} 일치)", name,
               count_text(outcome.saved_answers, "saved answer", "개"));
}

void add_pass(std::vector<SummaryLine>& lines, const check::Outcome& outcome, bool weak) {
    const hunt::Tally& tally = outcome.tally;
    if (tally.generated > 0) lines.push_back({say("hunt", "탐색"), hunt_text(tally), weak ? Tone::plain : Tone::good});
    if (tally.tests == 0) return;
    lines.push_back({say("at most", "최대"),
                     say("{:.2f} s of {:g} s, {} of {}, an input of {}", "시간 {:.2f}초/{:g}초, 메모리 {}/{}, 입력 {}",
                         tally.cpu_seconds, outcome.terms.limits().cpu_seconds, size_text(tally.peak_bytes),
                         size_text(outcome.terms.limits().memory_bytes), size_text(tally.largest_bytes))});
    if (!weak)
        lines.push_back({say("result", "결과"), say("nothing found, which is no proof that it is right",
                                                    "반례를 찾지 못했습니다. 정답이라는 증명은 아닙니다")});
}

} // namespace

Message verdict_text(const judge::Trial& failure) {
    const Message name = judge::name_of(failure.verdict);
    return failure.trust.is_unsure() ? say("unsure: perhaps {}", "판정 보류: '{}'일 수 있음", name) : name;
}

std::vector<SummaryLine> summary_of(const check::Outcome& outcome, const Message& problem) {
    std::vector<SummaryLine> lines;
    if (!problem.empty()) lines.push_back({say("problem", "문제"), problem});
    if (outcome.verdict == Verdict::compile_error) {
        lines.push_back({say("build", "빌드"), judge::name_of(outcome.verdict), Tone::bad});
        return lines;
    }
    const auto& found = outcome.counterexample;
    const Message weaknesses = outcome.weaknesses();
    if (!weaknesses.empty()) lines.push_back({say("weak pass", "약한 통과"), weaknesses, Tone::weak});
    const bool has_stopped = outcome.is_sure_failure() || outcome.interrupted || outcome.tally.cut_short;
    add_score(lines, say("samples", "예제"), outcome.tally.samples, has_stopped);
    add_score(lines, say("tests", "테스트"), outcome.tally.saved, has_stopped);
    if (!found) {
        add_pass(lines, outcome, !weaknesses.empty());
        return lines;
    }
    lines.push_back({outcome.tally.generated > 0 ? say("hunt", "탐색") : say("result", "결과"), failure_text(*found),
                     outcome.is_sure_failure() ? Tone::bad : Tone::weak});
    if (const auto limit = limit_text(found->trial, outcome)) lines.push_back({say("limit", "제한"), *limit});
    if (found->trial.shows_expected() && outcome.is_sure_failure())
        lines.push_back({say("answer", "정답 출처"), answer_text(found->trial, outcome)});
    return lines;
}

} // namespace puri::report
