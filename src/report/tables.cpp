#include "report/tables.hpp"

#include "report/excerpts_text.hpp"
#include "report/summary.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace puri::report {
namespace {

using judge::Verdict;

constexpr std::size_t verdict_width = 9;
constexpr std::size_t amount_width = 9;
constexpr std::size_t least_name_width = 8;

std::string heading_of(const Message& first, std::size_t name_width, const Style& style) {
    return style.bold(
               padded(first.in(style.lang), name_width) + padded(say("verdict", "결과").in(style.lang), verdict_width) +
               padded(say("time", "시간").in(style.lang), amount_width) + say("memory", "메모리").in(style.lang)) +
           '\n';
}

std::string verdict_cell(Verdict verdict, const Style& style) {
    const std::string cell = padded(judge::code_of(verdict), verdict_width);
    if (verdict == Verdict::unsure) return style.yellow(cell);
    return verdict == Verdict::pass ? style.green(cell) : style.red(cell);
}

std::string amounts(double seconds, std::uint64_t bytes) {
    return padded(fmt::format("{:.2f} s", seconds), amount_width) + size_text(bytes);
}

Message score_of(const check::Outcome& outcome) {
    const std::vector<judge::Trial>& cases = *outcome.cases;
    Message score = say("{0} of {1} pass", "{1}개 중 {0}개 통과",
                        std::ranges::count(cases, Verdict::pass, &judge::Trial::verdict), cases.size());
    if (const std::size_t all = outcome.tally.saved.total; all > cases.size())
        score += say(", and {} more got no verdict", ", {}개는 판정하지 못함", all - cases.size());
    return score;
}

Message remark_on(const check::Outcome& outcome) {
    const auto& found = outcome.counterexample;
    const Message weaknesses = outcome.weaknesses();
    if (outcome.verdict == Verdict::compile_error) return judge::name_of(outcome.verdict);
    if (!weaknesses.empty()) return say("weak pass: {}", "약한 통과: {}", weaknesses);
    if (outcome.verdict == Verdict::unsure) return found->trial.trust.doubt->question();
    if (outcome.cases && found)
        return say("{}; {} fails", "{}, 첫 실패: {}", score_of(outcome), visible(found->trial.test->name));
    if (outcome.cases) return score_of(outcome);
    if (!found) return say("no failure on {}", "입력 {}에서 반례 없음", count_text(outcome.tally.tests, "input", "개"));
    const std::string start = (found->trial.call.empty() ? found->trial.input : found->trial.call).substr(0, 200);
    return say("on: {}", "반례: {}", visible_head(fmt::to_string(fmt::join(split_lines(start), " / ")), 30));
}

Message remark_on(const why::Location& location) {
    if (location.suspects.empty()) return {};
    if (location.repair.empty()) return say("; see line {}", ", {}번째 줄 의심", location.suspects.front().line);
    std::vector<std::size_t> lines;
    std::ranges::transform(location.repair, std::back_inserter(lines), &why::NewLine::line);
    return say("; an edit of line {} passes", ", {}번째 줄을 고치면 통과", fmt::to_string(fmt::join(lines, ", ")));
}

} // namespace

std::string tests_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style) {
    constexpr std::size_t height = 6;
    if (outcome.verdict == Verdict::compile_error) return check_text(outcome, epilogue, style);
    const std::vector<judge::Trial>& cases = *outcome.cases;
    std::size_t name_width = least_name_width;
    for (const judge::Trial& each : cases)
        name_width = std::max(name_width, display_width(visible(each.test->name)) + 2);
    std::string text = epilogue.problem.empty() ? "" : wrapped(epilogue.problem.in(style.lang), style.width);
    text += heading_of(say("test", "테스트"), name_width, style);
    for (const judge::Trial& each : cases)
        text += padded(visible(each.test->name), name_width) + verdict_cell(each.reported_verdict(), style) +
                amounts(each.run.cpu_seconds, each.run.peak_bytes) + '\n';
    const std::size_t width = std::max<std::size_t>(style.width, 24) - 4;
    for (const judge::Trial& each : cases) {
        if (!each.failed()) continue;
        text += '\n' + style.red(visible(each.test->name) + ": " + verdict_text(each).in(style.lang)) +
                comparison(excerpts_of(each, height, width, style.lang), style);
        for (const Excerpt& log : logs_of(each, 2 * height, 2 * width, style.lang))
            text += log_text(log, style).substr(1);
    }
    const Message ending =
        outcome.counterexample || !outcome.weaknesses().empty()
            ? (outcome.counterexample ? score_of(outcome) : remark_on(outcome))
            : say("{}. Nothing else ran: `puri check` hunts for an input that fails.",
                  "{}. 저장된 테스트만 실행했습니다. 반례는 `puri check`로 찾습니다.", score_of(outcome));
    return text + '\n' + wrapped(ending.in(style.lang), style.width) + notes_text(outcome, style);
}

SourceTable::SourceTable(std::span<const fs::path> sources, const Style& style)
    : style_(style), name_width_(least_name_width) {
    for (const fs::path& source : sources)
        name_width_ = std::max(name_width_, display_width(visible(source.native())) + 2);
}

std::string SourceTable::heading() const {
    return heading_of(say("source", "코드"), name_width_, style_);
}

std::string SourceTable::row(const check::Outcome& outcome, const Epilogue& epilogue) const {
    const hunt::Tally& tally = outcome.tally;
    return padded(visible(outcome.source.native()), name_width_) + verdict_cell(outcome.verdict, style_) +
           padded(tally.tests > 0 ? amounts(tally.cpu_seconds, tally.peak_bytes) : "", 2 * amount_width) +
           remark_on(outcome).in(style_.lang) +
           (epilogue.location ? remark_on(*epilogue.location).in(style_.lang) : "") + '\n';
}

std::string SourceTable::row_without_verdict(const fs::path& source) const {
    return padded(visible(source.native()), name_width_) +
           style_.yellow(say("no verdict", "판정 불가").in(style_.lang)) + '\n';
}

} // namespace puri::report
