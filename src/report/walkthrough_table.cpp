// The steps as a table for a terminal.

#include "report/step_words.hpp"
#include "report/walkthrough.hpp"
#include "steps/folding.hpp"
#include "steps/value_text.hpp"
#include "text/unicode.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace puri::report {
namespace {

using steps::TableRow;

constexpr std::size_t table_height = 36;
constexpr std::size_t column_gap = 2;
constexpr std::size_t most_indent = 4;

/// The variables of one name share a column.
struct Column {
    std::string name;
    std::size_t changes = 0;
    std::size_t width = 0;
};

class StepTable {
public:
    StepTable(const steps::Walkthrough& walk, const Style& style)
        : run_(walk.run), style_(style), words_(walk), failing_(walk.failing_step()),
          rows_(steps::folded(run_, failing_, table_height)) {
        for (const TableRow& row : rows_) {
            if (!run_.site_of(row.step).function.empty())
                least_depth_ = std::min(least_depth_, run_.steps[row.step].depth);
            code_width_ = std::max(code_width_, display_width(code_of(row.step)));
        }
        code_width_ = std::min(code_width_, style.width * 3 / 8);
        choose_columns();
    }

    std::string text() {
        std::string heading = "  " + cell(say("line", "  줄").in(style_.lang), line_width) + cell("", code_width_);
        for (const Column& column : columns_) heading += cell(steps::fitted(column.name, column.width), column.width);
        std::string text = style_.bold(trimmed(heading)) + '\n';
        for (const TableRow& row : rows_) text += row.kind == TableRow::Kind::step ? step_row(row.step) : fold_row(row);
        return text;
    }

private:
    static constexpr std::size_t line_width = 4;

    static std::string cell(std::string_view text, std::size_t width) { return padded(text, width + column_gap); }
    static std::string trimmed(const std::string& text) { return text.substr(0, text.find_last_not_of(' ') + 1); }

    /// A deeper call stands further in.
    std::string code_of(std::size_t step) const {
        const std::size_t depth = std::max(run_.steps[step].depth, least_depth_) - least_depth_;
        return std::string(std::min(depth, most_indent), ' ') + words_.code(step);
    }

    std::size_t used_width() const {
        std::size_t width = 2 + line_width + code_width_ + 2 * column_gap;
        for (const Column& column : columns_) width += column.width + column_gap;
        return width;
    }

    /// Those that change most often get the room. Any other is named at the end of its row.
    void choose_columns() {
        std::vector<Column> all;
        for (const TableRow& row : rows_)
            for (const std::size_t variable :
                 row.kind == TableRow::Kind::step ? run_.steps[row.step].changed : std::vector<std::size_t>()) {
                const std::string& name = run_.variables[variable].name;
                auto column = std::ranges::find(all, name, &Column::name);
                if (column == all.end())
                    column = all.insert(column, {name, 0, std::min(display_width(name), widest())});
                const std::size_t width = display_width(words_.change(row.step, variable, widest()));
                // The first value of a table is seldom worth a wide column.
                if (column->changes++ > 0 || width <= widest() / 2) column->width = std::max(column->width, width);
            }
        std::vector<Column> busiest = all;
        std::ranges::stable_sort(busiest, std::greater{}, &Column::changes);
        const std::size_t room = style_.width - style_.width / 6;
        for (const Column& column : busiest)
            if (column.changes > 1 && used_width() + column.width + column_gap <= room) columns_.push_back(column);
        std::ranges::sort(columns_, {}, [&](const Column& column) {
            return std::ranges::find(all, column.name, &Column::name) - all.begin();
        });
    }

    std::size_t widest() const { return style_.width / 5; }

    std::string step_row(std::size_t step) {
        const std::size_t rest_width = style_.width / 2;
        std::vector<std::string> cells(columns_.size());
        std::vector<std::string> rest;
        for (const std::size_t variable : run_.steps[step].changed) {
            const std::size_t place =
                std::ranges::find(columns_, run_.variables[variable].name, &Column::name) - columns_.begin();
            const std::string value = words_.change(step, variable, widest());
            if (place < cells.size() && display_width(value) <= columns_[place].width)
                cells[place] = value;
            else
                rest.push_back(words_.named_change(step, variable, rest_width));
        }
        for (const Message& deed : words_.deeds(step, rest_width - 10)) rest.push_back(deed.in(style_.lang));

        const std::string start =
            (step == failing_ ? "> " : "  ") + cell(fmt::format("{:>{}}", run_.line_of(step), line_width), line_width);
        const std::string code = cell(steps::fitted(code_of(step), code_width_), code_width_);
        std::string values;
        for (std::size_t place = 0; place < cells.size(); ++place) values += cell(cells[place], columns_[place].width);
        return (step == failing_ ? style_.red(start + code) : style_.dim(start) + code) + with_rest(values, rest);
    }

    /// `rest` follows the columns. Where it does not fit there, it starts under the first, on a line of its own.
    std::string with_rest(const std::string& cells, const std::vector<std::string>& rest) const {
        const std::size_t margin = 2 + line_width + code_width_ + 2 * column_gap;
        const std::size_t room = style_.width - margin;
        const std::string whole = fmt::to_string(fmt::join(rest, "  "));
        if (display_width(cells + whole) <= room) return cells + whole + '\n';
        std::vector<std::string> lines{trimmed(cells)};
        for (bool is_first = true; const std::string& piece : rest) {
            const bool fits =
                !std::exchange(is_first, false) && display_width(lines.back() + piece) + column_gap <= room;
            if (!fits && !lines.back().empty()) lines.emplace_back();
            lines.back() += (fits ? "  " : "") + steps::fitted(piece, room);
        }
        return fmt::format("{}\n", fmt::join(lines, '\n' + std::string(margin, ' ')));
    }

    std::string fold_row(const TableRow& row) const {
        const Message words = row.kind == TableRow::Kind::rounds
                                  ? say("… {} more round{} of line {}", "… {2}번 줄의 반복 {0}회 생략", row.count,
                                        row.count == 1 ? "" : "s", run_.line_of(row.step))
                                  : say("… {} more steps", "… {}단계 생략", row.count);
        return std::string(2 + line_width + column_gap, ' ') + style_.dim(words.in(style_.lang)) + '\n';
    }

    const steps::Recording& run_;
    Style style_;
    StepWords words_;
    std::optional<std::size_t> failing_;
    std::vector<TableRow> rows_;
    std::size_t least_depth_ = steps::most_steps;
    std::size_t code_width_ = 0;
    std::vector<Column> columns_;
};

} // namespace

std::string table_text(const steps::Walkthrough& walk, const Style& style) {
    std::string text;
    const std::string table = StepTable(walk, style).text();
    for (const std::string_view line : split_lines(table))
        text.append(line.substr(0, line.find_last_not_of(' ') + 1)).push_back('\n');
    return text;
}

} // namespace puri::report
