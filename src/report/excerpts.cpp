#include "report/excerpts.hpp"

#include "report/drawings.hpp"
#include "report/style.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace puri::report {
namespace {

Message lines_text(std::size_t count) {
    return count_text(count, "line", "줄");
}

Line line_of(std::string_view line, std::optional<std::size_t> mark, std::size_t width) {
    if (!mark) return {visible_head(line, width)};
    const std::size_t at = std::min(*mark, line.size());
    const std::string_view rest = line.substr(at);
    const std::string before = visible_tail(line.substr(0, at), width - std::min(rest.size(), width / 2));
    return {before, visible_head(rest, width + 1 - display_width(before)), true};
}

/// The first lines of `text`, or those around `mark`.
Excerpt excerpt_of(Message title, std::string_view text, std::optional<std::size_t> mark, std::size_t height,
                   std::size_t width, Lang lang) {
    Excerpt excerpt{.title = std::move(title), .compared = mark.has_value(), .whole = text};
    const auto remark = [&](const Message& words) {
        excerpt.lines.push_back({.before = words.in(lang), .remark = true});
    };
    const auto count_lines = [](std::string_view part) {
        return static_cast<std::size_t>(std::ranges::count(part, '\n'));
    };
    const std::size_t marked = count_lines(text.substr(0, mark.value_or(0)));
    const std::size_t skipped = marked < height ? 0 : marked - 2;
    std::size_t start = 0;
    for (std::size_t line = 0; line < skipped; ++line) start = text.find('\n', start) + 1;
    if (skipped > 0) remark(say("… {} above", "… 위에 {}", lines_text(skipped)));
    for (std::size_t line = skipped; line < skipped + (skipped > 0 ? 5 : height) && start < text.size(); ++line) {
        const std::string_view content = text.substr(start, text.find('\n', start) - start);
        excerpt.lines.push_back(
            line_of(content, mark && line == marked ? std::optional(*mark - start) : std::nullopt, width));
        excerpt.cut |= content.size() > width;
        start = std::min(start + content.size() + 1, text.size());
    }
    const bool more = start < text.size();
    if (more)
        remark(
            say("… {} more", "… {} 더", lines_text(count_lines(text.substr(start)) + (text.ends_with('\n') ? 0 : 1))));
    if (text.empty())
        remark(say("(nothing)", "(없음)"));
    else if (mark == text.size() && text.ends_with('\n'))
        remark(say("(ends here)", "(여기서 끝)"));
    excerpt.cut |= more || skipped > 0;
    return excerpt;
}

void add_log(std::vector<Excerpt>& logs, Message title, std::string_view text, std::size_t height, std::size_t width,
             Lang lang) {
    if (text.empty()) return;
    std::string spaced(text);
    std::ranges::replace(spaced, '\t', ' ');
    logs.push_back(excerpt_of(std::move(title), spaced, {}, height, width, lang));
    logs.back().whole = text;
}

/// At most `height` lines. The last are kept too, since a traceback ends with the error.
std::string without_middle(const std::string& text, std::size_t height, Lang lang) {
    const std::vector<std::string_view> lines = split_lines(text);
    if (lines.size() <= height) return text;
    const std::size_t skipped = lines.size() - height + 1;
    return text.substr(0, lines[height / 2].data() - text.data()) +
           say("… {}\n", "… {} 생략\n", lines_text(skipped)).in(lang) +
           text.substr(lines[height / 2 + skipped].data() - text.data());
}

/// An input of nothing but white space would look empty.
Excerpt input_excerpt(std::string_view input, std::size_t height, std::size_t width, Lang lang) {
    const bool is_blank = trimmed(input).empty();
    const std::string shown = is_blank ? filled(input, {{" ", "␣"}, {"\n", "↵\n"}}) : "";
    Excerpt excerpt = excerpt_of(say("input", "입력"), is_blank ? shown : input, {}, height, width, lang);
    excerpt.whole = input;
    return excerpt;
}

/// A long one loses its middle: it is at the end that things go wrong.
Excerpt dialogue_excerpt(const std::vector<run::Turn>& turns, std::size_t height, std::size_t width, Lang lang) {
    constexpr std::size_t label_width = 7;
    std::vector<std::pair<bool, std::string_view>> said;
    for (const auto& [from_solution, text] : turns)
        for (const std::string_view line : split_lines(text)) said.emplace_back(from_solution, line);
    Excerpt excerpt{say("dialogue", "주고받은 내용")};
    const std::size_t skipped = said.size() > height + 1 ? said.size() - height : 0;
    for (std::size_t at = 0; at < said.size(); ++at) {
        if (skipped > 0 && at == height / 3) {
            excerpt.lines.push_back({.before = say("… {}", "… {} 생략", lines_text(skipped)).in(lang), .remark = true});
            at += skipped;
        }
        const Message speaker = said[at].first ? say("you", "나") : say("judge", "채점기");
        excerpt.lines.push_back(
            {padded(speaker.in(lang), label_width) + visible_head(said[at].second, width - label_width)});
    }
    if (said.empty()) excerpt.lines.push_back({.before = say("(nothing)", "(없음)").in(lang), .remark = true});
    return excerpt;
}

} // namespace

std::vector<Excerpt> excerpts_of(const judge::Trial& trial, std::size_t height, std::size_t width, Lang lang) {
    const auto& difference = trial.decision.difference;
    const auto mark = [&](std::size_t judge::Difference::* side) {
        return difference ? std::optional(*difference.*side) : std::nullopt;
    };
    std::vector<Excerpt> excerpts{trial.call.empty()
                                      ? input_excerpt(trial.input, height, width, lang)
                                      : excerpt_of(say("call", "호출"), trial.call, {}, height, width, lang)};
    if (trial.run.dialogue) {
        excerpts.front().title = say("hidden input", "숨겨진 입력");
        excerpts.push_back(dialogue_excerpt(*trial.run.dialogue, 2 * height, width, lang));
        return excerpts;
    }
    if (trial.expected)
        excerpts.push_back(excerpt_of(say("expected", "정답"), *trial.expected, mark(&judge::Difference::expected),
                                      height, width, lang));
    excerpts.push_back(excerpt_of(Message{"yours", trial.call.empty() ? "내 출력" : "내 반환값"}, trial.run.output,
                                  mark(&judge::Difference::actual), height, width, lang));
    return excerpts;
}

std::vector<std::pair<Message, std::vector<Excerpt>>> other_inputs_of(const why::Location& location, std::size_t height,
                                                                      std::size_t width, Lang lang) {
    std::vector<std::pair<Message, std::vector<Excerpt>>> others;
    if (const auto& pass = location.nearest_pass) {
        const std::vector<Excerpt> all = excerpts_of(*pass, height, width, lang);
        others.push_back(
            {say("The nearest input that passes:", "통과하는 입력 중 가장 비슷한 것:"), {all.front(), all.back()}});
    }
    if (const auto& failure = location.other_failure)
        others.emplace_back(say("It also fails here, and it seems for another reason ({}):",
                                "다른 이유로 틀리는 것으로 보이는 입력({}):", judge::name_of(failure->verdict)),
                            excerpts_of(*failure, height, width, lang));
    return others;
}

std::vector<Excerpt> logs_of(const judge::Trial& trial, std::size_t height, std::size_t width, Lang lang) {
    std::vector<Excerpt> logs = drawings_of(trial, height, width);
    add_log(logs, say("earlier calls, in the same process", "같은 프로세스에서 앞서 한 호출"),
            fmt::to_string(fmt::join(trial.earlier_calls, "\n")), height, width, lang);
    add_log(logs, trial.run.rejection ? say("interactor", "인터랙터 메시지") : say("checker", "스페셜 저지 메시지"),
            trial.decision.words, height, width, lang);
    add_log(logs,
            trial.call.empty() ? say("your standard error", "표준 에러(디버그 출력)")
                               : say("your debug output", "디버그 출력"),
            without_middle(trial.run.errors, height, lang), height, width, lang);
    if (!trial.run.errors.empty()) {
        logs.back().cut |= logs.back().whole.size() != trial.run.errors.size();
        logs.back().whole = trial.run.errors;
    }
    return logs;
}

std::vector<Excerpt> logs_of(const check::Outcome& outcome, std::size_t height, std::size_t width, Lang lang) {
    if (outcome.counterexample) return logs_of(outcome.counterexample->trial, height, width, lang);
    std::vector<Excerpt> logs;
    add_log(logs, say("compiler", "컴파일러 메시지"), outcome.compile_log, 2 * height, width, lang);
    return logs;
}

} // namespace puri::report
