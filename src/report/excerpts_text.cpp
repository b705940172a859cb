#include "report/excerpts_text.hpp"

#include "text/unicode.hpp"

#include <algorithm>

namespace puri::report {
namespace {

constexpr std::size_t least_width = 10;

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

} // namespace

std::string comparison(const std::vector<Excerpt>& excerpts, const Style& style) {
    std::vector<std::vector<Cell>> columns;
    std::vector<std::size_t> starts{0};
    std::size_t rows = 0;
    for (const Excerpt& excerpt : excerpts) {
        const auto& cells = columns.emplace_back(cells_of(excerpt, &excerpt == &excerpts.back(), style));
        starts.push_back(starts.back() + std::max(std::ranges::max(cells, {}, &Cell::width).width + 3, least_width));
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

std::string log_text(const Excerpt& log, const Style& style) {
    return one_below_another({cells_of(log, false, style)});
}

} // namespace puri::report
