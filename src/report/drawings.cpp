#include "report/drawings.hpp"

#include "functions/call.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <utility>

namespace puri::report {
namespace {

using functions::Linked;
using functions::Value;
using Picture = std::vector<std::string>;

Picture chain_picture(const Value& list) {
    std::string line;
    for (const Value& item : list.items) line += (line.empty() ? "" : " → ") + visible(item.text);
    return list.items.size() > 1 ? Picture{line} : Picture{};
}

/// Each node has columns of its own, in the order from left to right, and each level has one line.
class TreePicture {
public:
    explicit TreePicture(const Value& level_order) : items_(level_order.items), first_child_(items_.size()) {
        for (std::size_t place = 0, next = 1; place < items_.size(); ++place)
            if (has_node(place)) first_child_[place] = std::exchange(next, next + 2);
        if (items_.size() > 1 && has_node(0)) draw(0, 0);
    }

    Picture lines;

private:
    bool has_node(std::size_t place) const {
        return place < items_.size() && items_[place].kind != Value::Kind::nothing;
    }

    void extend(std::size_t level, std::size_t column, std::string_view filler) {
        for (std::size_t at = display_width(lines[level]); at < column; ++at) lines[level] += filler;
    }

    /// Gives the column of the node's middle.
    std::size_t draw(std::size_t place, std::size_t level) {
        if (lines.size() == level) lines.emplace_back();
        const std::size_t left = first_child_[place];
        if (has_node(left)) {
            extend(level, draw(left, level + 1), " ");
            lines[level] += "┌";
        }
        extend(level, next_column_, has_node(left) ? "─" : " ");
        const std::string label = visible(items_[place].text);
        const std::size_t middle = next_column_ + display_width(label) / 2;
        lines[level] += label;
        next_column_ += display_width(label) + 1;
        if (has_node(left + 1)) {
            extend(level, draw(left + 1, level + 1), "─");
            lines[level] += "┐";
        }
        return middle;
    }

    const std::vector<Value>& items_;
    std::vector<std::size_t> first_child_;
    std::size_t next_column_ = 0;
};

/// A grid has two rows or more of one length, which are all strings or all lists of single values.
Picture grid_picture(const Value& grid) {
    const auto length = [](const Value& row) {
        return row.kind == Value::Kind::text ? count_characters(row.text) : row.items.size();
    };
    if (grid.items.size() < 2 || length(grid.items[0]) < 2) return {};
    std::size_t cell_width = 0;
    for (const Value& row : grid.items) {
        if (row.kind != grid.items[0].kind || length(row) != length(grid.items[0])) return {};
        for (const Value& cell : row.items) {
            if (cell.text.empty()) return {};
            cell_width = std::max(cell_width, display_width(visible(cell.text)));
        }
    }
    Picture lines;
    for (const Value& row : grid.items) {
        std::string& line = lines.emplace_back(visible(row.text));
        for (const Value& cell : row.items) {
            const std::string label = visible(cell.text);
            line += std::string(cell_width - display_width(label) + (line.empty() ? 0 : 1), ' ') + label;
        }
    }
    return lines;
}

Picture picture_of(const Value& value, const functions::Type& type, std::size_t width) {
    if (value.items.size() > width || (type.is_linked() && type.depth > 0)) return {};
    if (type.linked == Linked::tree) return TreePicture(value).lines;
    return type.linked == Linked::list ? chain_picture(value) : grid_picture(value);
}

} // namespace

std::vector<Excerpt> drawings_of(const judge::Trial& trial, std::size_t height, std::size_t width) {
    constexpr std::size_t most_bytes = 1 << 14; // A longer text holds nothing that would fit.
    if (!trial.binding || trial.input.size() > most_bytes) return {};
    std::vector<Excerpt> drawings;
    const auto add = [&](const Message& title, const Value& value, const functions::Type& type) {
        const Picture picture = picture_of(value, type, width);
        if (picture.empty() || picture.size() > height ||
            display_width(std::ranges::max(picture, {}, display_width)) > width)
            return;
        drawings.push_back({title});
        for (const std::string& line : picture) drawings.back().lines.push_back({line});
    };
    const functions::Call call = trial.binding->calls_for(trial.input).front();
    for (std::size_t place = 0; place < std::min(call.values.size(), call.function->parameters.size()); ++place)
        add(verbatim(visible(call.function->parameters[place].name)), call.values[place], call.type_at(place));
    if (trial.binding->target->is_class) return drawings;
    const functions::Type result = call.function->result.is_void() ? call.type_at(0) : call.function->result;
    const auto add_result = [&](const Message& title, std::string_view text) {
        if (text.size() <= most_bytes) add(title, functions::take_value(text, "\n").value_or(Value()), result);
    };
    add_result(say("expected", "정답"), trial.expected.value_or(""));
    add_result(say("yours", "내 반환값"), trial.run.output);
    return drawings;
}

} // namespace puri::report
