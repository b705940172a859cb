#include "report/check.hpp"
#include "report/excerpts_text.hpp"
#include "report/explanation.hpp"
#include "report/summary.hpp"
#include "report/suspects.hpp"
#include "report/walkthrough.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {
namespace {

constexpr std::size_t height = 12;
constexpr std::size_t label_width = 10;

std::size_t excerpt_width(const Style& style) {
    return std::max<std::size_t>(style.width, 24) - 4;
}

std::string summary(const std::vector<SummaryLine>& lines, const Style& style) {
    std::string text;
    for (const auto& [label, words, tone] : lines) {
        const std::string lead = padded(label.in(style.lang), label_width);
        std::string line = wrapped(words.in(style.lang), style.width, lead).substr(lead.size());
        line.pop_back();
        text += lead +
                (tone == SummaryLine::Tone::good   ? style.green(line)
                 : tone == SummaryLine::Tone::weak ? style.yellow(line)
                 : tone == SummaryLine::Tone::bad  ? style.red(line)
                                                   : line) +
                '\n';
    }
    return text;
}

std::string quoted(const std::string& word) {
    const auto is_plain = [](char c) { return c < 0 || std::isalnum(c) != 0 || contains("_-+=.,/:@%", c); };
    if (visible(word) != word) {
        std::string text = "$'";
        for (const unsigned char c : word)
            text += c == '\n'                                      ? "\\n"
                    : c < ' ' || c > '~' || c == '\'' || c == '\\' ? fmt::format("\\x{:02x}", c)
                                                                   : std::string(1, static_cast<char>(c));
        return text + "'";
    }
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
    return text + "'";
}

} // namespace

std::string command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) line += (line.empty() ? "" : " ") + quoted(word);
    return line;
}

std::string notes_text(const check::Outcome& outcome, const Style& style) {
    std::string text;
    const auto add = [&](const Message& label, const Message& words,
                         std::string (Style::*paint)(std::string_view) const) {
        const std::string& lead = label.in(style.lang);
        text += (style.*paint)(lead) + wrapped(words.in(style.lang), style.width, lead).substr(lead.size());
    };
    if (outcome.explanation) text += explanation_brief(*outcome.explanation, style);
    const auto is_open_doubt = [&](const Note& note) {
        return outcome.verdict == judge::Verdict::unsure && note.row == outcome.counterexample->trial.trust.doubt->row;
    };
    for (const Note& hint : outcome.hints)
        if (!is_open_doubt(hint)) add(say("hint: ", "힌트: "), hint.text(outcome.source), &Style::cyan);
    for (const Note& warning : outcome.warnings)
        if (!is_open_doubt(warning)) add(say("note: ", "참고: "), warning.text(outcome.source), &Style::yellow);
    if (outcome.verdict != judge::Verdict::unsure) return text;

    const Note& doubt = *outcome.counterexample->trial.trust.doubt;
    add(say("unsure: ", "보류 이유: "), doubt.text(outcome.source), &Style::yellow);
    add(say("question: ", "확인할 것: "), question_text(doubt), &Style::bold);
    return text;
}

Message question_text(const Note& doubt) {
    return say("{} If so, add --trust.", "{} 그렇다면 --trust를 붙이세요.", doubt.question());
}

std::string findings_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style) {
    std::string text = summary(summary_of(outcome, epilogue.problem), style);
    if (const auto& found = outcome.counterexample)
        text += comparison(excerpts_of(found->trial, height, excerpt_width(style), style.lang), style);
    // A compiler's lines are long, and their ends matter: the terminal may fold them.
    for (const Excerpt& log : logs_of(outcome, height, 2 * excerpt_width(style), style.lang))
        text += log_text(log, style);
    return text;
}

std::string advice_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style) {
    std::string text = notes_text(outcome, style);
    if (const auto& found = outcome.counterexample) {
        const std::string suspects = epilogue.location ? suspects_text(outcome.source, *epilogue.location, style) : "";
        if (epilogue.location && !text.empty()) text += '\n';
        if (!suspects.empty()) text += suspects + '\n';
        const auto* walk = epilogue.location && epilogue.location->walk ? &*epilogue.location->walk : nullptr;
        if (const std::string steps = walk != nullptr ? failing_steps_text(*walk, style) : ""; !steps.empty())
            text += steps + '\n';
        if (epilogue.location)
            for (const auto& [heading, excerpts] :
                 other_inputs_of(*epilogue.location, height, excerpt_width(style), style.lang))
                text += heading.in(style.lang) + comparison(excerpts, style) + '\n';
        const bool is_cut = excerpts_of(found->trial, height, excerpt_width(style), style.lang)[0].cut;
        if (const auto file = epilogue.saved ? epilogue.saved : is_cut ? epilogue.kept : std::nullopt)
            text += say("{}: {}\n", "{}: {}\n",
                        outcome.unshrunk ? say("input, before shrinking", "줄이기 전의 입력 파일")
                                         : say("input", "입력 파일"),
                        visible(file->native()))
                        .in(style.lang);
        text += style.dim(say("again: {}", "재현: {}", command_line(epilogue.command)).in(style.lang)) + '\n';
        if (!epilogue.why.empty())
            text += say("to find the line: {}\n", "틀린 줄 찾기: {}\n", command_line(epilogue.why)).in(style.lang);
        if (walk != nullptr && steps::counterexample_in(outcome))
            text += say("to step through it: {}\n", "한 단계씩 보기: {}\n",
                        command_line({"puri", "explain", outcome.source}))
                        .in(style.lang);
    }
    return text.empty() ? "" : '\n' + text;
}

std::string check_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style) {
    return findings_text(outcome, epilogue, style) + advice_text(outcome, epilogue, style);
}

} // namespace puri::report
