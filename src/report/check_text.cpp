#include "report/check.hpp"
#include "report/explanation.hpp"
#include "report/notes.hpp"
#include "report/summary.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {
namespace {

constexpr std::size_t height = 12;
constexpr std::size_t label_width = 10;

/// Text and the columns that it fills, which its colour codes hide.
struct Cell {
    std::string text;
    std::size_t width = 0;
};

std::vector<Cell> cells_of(const Excerpt& excerpt, bool caret, const Style& style) {
    const std::string& title = excerpt.title.in(style.lang);
    std::vector<Cell> cells{{style.bold(title), display_width(title)}};
    for (const Line& line : excerpt.lines) {
        const std::size_t before = display_width(line.before);
        std::string text = line.remark ? style.dim(line.before) : line.before;
        if (line.marked) text += caret ? style.red(line.after) : style.green(line.after);
        cells.push_back({text, before + display_width(line.after)});
        if (line.marked && caret) cells.push_back({std::string(before, ' ') + style.red("^"), before + 1});
    }
    return cells;
}

std::string one_below_another(const std::vector<std::vector<Cell>>& columns) {
    std::string text;
    for (const auto& cells : columns) {
        text += '\n' + cells[0].text + '\n';
        for (const Cell& cell : std::span(cells).subspan(1)) text += (cell.width > 0 ? "  " : "") + cell.text + '\n';
    }
    return text;
}

/// Side by side if they fit.
std::string comparison(const std::vector<Excerpt>& excerpts, const Style& style) {
    std::vector<std::vector<Cell>> columns;
    std::vector<std::size_t> starts{0};
    std::size_t rows = 0;
    for (const Excerpt& excerpt : excerpts) {
        const auto& cells = columns.emplace_back(cells_of(excerpt, &excerpt == &excerpts.back(), style));
        starts.push_back(starts.back() + std::max(std::ranges::max(cells, {}, &Cell::width).width + 3, label_width));
        rows = std::max(rows, cells.size());
    }
    if (starts.back() > style.width + 3) return one_below_another(columns);
    std::string text = "\n";
    for (std::size_t row = 0; row < rows; ++row, text += '\n')
        for (std::size_t column = 0, used = 0; column < columns.size(); ++column) {
            if (row >= columns[column].size() || columns[column][row].width == 0) continue;
            text += std::string(starts[column] - used, ' ') + columns[column][row].text;
            used = starts[column] + columns[column][row].width;
        }
    return text;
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

std::string notes(const check::Outcome& outcome, const Style& style) {
    std::string text;
    const auto add = [&](const Message& label, const Note& note, std::string (Style::*paint)(std::string_view) const) {
        const std::string& lead = label.in(style.lang);
        text += (style.*paint)(lead) + wrapped(text_of(note).in(style.lang), style.width, lead).substr(lead.size());
    };
    if (outcome.explanation) text += explanation_brief(*outcome.explanation, style);
    for (const Note& hint : outcome.hints) add(say("hint: ", "힌트: "), hint, &Style::cyan);
    for (const Note& warning : outcome.warnings) add(say("note: ", "참고: "), warning, &Style::yellow);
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

std::string check_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style) {
    const std::size_t width = std::max<std::size_t>(style.width, 24) - 4;
    std::string text = summary(summary_of(outcome, epilogue.problem), style);
    std::string closing = notes(outcome, style);
    if (const auto& found = outcome.counterexample) {
        const auto excerpts = excerpts_of(found->trial, height, width, style.lang);
        text += comparison(excerpts, style);
        if (const auto file = epilogue.saved ? epilogue.saved : excerpts[0].cut ? epilogue.kept : std::nullopt)
            closing += say("input: {}\n", "입력 파일: {}\n", visible(file->native())).in(style.lang);
        closing += style.dim(say("again: {}", "재현: {}", command_line(epilogue.command)).in(style.lang)) + '\n';
    }
    // A compiler's lines are long, and their ends matter: the terminal may fold them.
    for (const Excerpt& log : logs_of(outcome, height, 2 * width, style.lang))
        text += one_below_another({cells_of(log, false, style)});
    return closing.empty() ? text : text + '\n' + closing;
}

} // namespace puri::report
