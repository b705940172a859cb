#include "report/check.hpp"
#include "report/excerpts_text.hpp"
#include "report/explanation.hpp"
#include "report/summary.hpp"
#include "report/suspects.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {
namespace {

constexpr std::size_t height = 12;
constexpr std::size_t label_width = 10;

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
    const auto add = [&](const Message& label, const Note& note, std::string (Style::*paint)(std::string_view) const) {
        const std::string& lead = label.in(style.lang);
        text += (style.*paint)(lead) +
                wrapped(note.text(outcome.source).in(style.lang), style.width, lead).substr(lead.size());
    };
    if (outcome.explanation) text += explanation_brief(*outcome.explanation, style);
    for (const Note& hint : outcome.hints) add(say("hint: ", "힌트: "), hint, &Style::cyan);
    for (const Note& warning : outcome.warnings) add(say("note: ", "참고: "), warning, &Style::yellow);
    return text;
}

std::string check_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style) {
    const std::size_t width = std::max<std::size_t>(style.width, 24) - 4;
    std::string text = summary(summary_of(outcome, epilogue.problem), style);
    std::string closing = notes_text(outcome, style);
    if (const auto& found = outcome.counterexample) {
        const auto excerpts = excerpts_of(found->trial, height, width, style.lang);
        text += comparison(excerpts, style);
        const std::string suspects = suspects_text(outcome, style);
        if (!suspects.empty()) closing += suspects.substr(closing.empty() ? 1 : 0) + '\n';
        if (const auto file = epilogue.saved ? epilogue.saved : excerpts[0].cut ? epilogue.kept : std::nullopt)
            closing += say("input: {}\n", "입력 파일: {}\n", visible(file->native())).in(style.lang);
        closing += style.dim(say("again: {}", "재현: {}", command_line(epilogue.command)).in(style.lang)) + '\n';
        if (!epilogue.why.empty())
            closing += say("to find the line: {}\n", "틀린 줄 찾기: {}\n", command_line(epilogue.why)).in(style.lang);
    }
    // A compiler's lines are long, and their ends matter: the terminal may fold them.
    for (const Excerpt& log : logs_of(outcome, height, 2 * width, style.lang)) text += log_text(log, style);
    return closing.empty() ? text : text + '\n' + closing;
}

} // namespace puri::report
