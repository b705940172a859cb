#include "spec/tree.hpp"

#include <fmt/format.h>

namespace puri::spec {
namespace {

class Writer {
public:
    Writer(const Tree& tree, std::string& text) : tree_(tree), text_(text) {}

    void block(const Block& statements, std::size_t pass) {
        for (const Statement& statement : statements) {
            if (statement.kind == Statement::Kind::line) line(statement, pass);
            if (statement.kind == Statement::Kind::repeat) repeat(statement, pass);
            if (statement.kind != Statement::Kind::either) continue;
            const Column& choices = tree_[statement.field];
            block(statement.blocks[choices.values[choices.spans[pass].begin]], pass);
        }
    }

private:
    void start_line() {
        text_.append(owed_blanks_, '\n');
        owed_blanks_ = 0;
        line_start_ = text_.size();
    }

    void word(std::string_view word) {
        if (text_.size() > line_start_ && !word.empty()) text_ += ' ';
        text_ += word;
    }

    void line(const Statement& statement, std::size_t pass) {
        start_line();
        for (const Item& item : statement.items) {
            if (item.name.empty()) {
                word(item.literal);
                continue;
            }
            if (item.form == Item::Form::tree_values) word(level_order_text(binary_tree_in(tree_, item.field, pass)));
            if (item.form != Item::Form::plain) continue;
            const Column& column = tree_[item.field];
            for (std::size_t entry = column.spans[pass].begin; entry < column.spans[pass].end; ++entry) {
                if (column.holds_text) {
                    word(column.text(entry));
                } else {
                    const fmt::format_int digits(column.values[entry]);
                    word({digits.data(), digits.size()});
                }
            }
        }
        text_ += '\n';
    }

    void repeat(const Statement& loop, std::size_t outer_pass) {
        const Span passes = tree_[loop.field].spans[outer_pass];
        for (std::size_t pass = passes.begin; pass < passes.end; ++pass) block(loop.blocks[0], pass);
        if (loop.until == Statement::Until::blank) ++owed_blanks_;
        if (loop.until != Statement::Until::line) return;
        start_line();
        text_ += loop.closing_line + '\n';
    }

    const Tree& tree_;
    std::string& text_;
    std::size_t line_start_ = 0;
    std::size_t owed_blanks_ = 0; ///< `until blank` writes its empty line only if more follows.
};

} // namespace

void Column::set_text(std::size_t entry, std::string_view text) {
    const std::size_t old_size = this->text(entry).size();
    letters.replace(start(entry), old_size, text);
    if (text.size() != old_size)
        for (; entry < values.size(); ++entry) values[entry] += std::ssize(text) - static_cast<std::int64_t>(old_size);
}

Span entries_within(const Syntax& syntax, const Tree& tree, FieldId field, Cell pass) {
    const FieldId loop = syntax.fields[field].loops.back();
    const auto& spans = tree[field].spans;
    if (loop == pass.field) return spans[pass.entry];
    const Span passes = entries_within(syntax, tree, loop, pass);
    const auto start = [&](std::size_t index) {
        return index < spans.size() ? spans[index].begin : static_cast<std::uint32_t>(tree[field].size);
    };
    return {start(passes.begin), start(passes.end), passes.present};
}

LevelOrder binary_tree_in(const Tree& tree, FieldId field, std::size_t pass) {
    const Span nodes = tree[field].spans[pass];
    const auto entries = [&](FieldId id) { return std::span(tree[id].values).subspan(nodes.begin, nodes.size()); };
    return level_order(entries(field), entries(field + 1));
}

std::string write(const Syntax& syntax, const Tree& tree) {
    return write_pass(syntax, tree, {root, 0});
}

std::string write_pass(const Syntax& syntax, const Tree& tree, Cell pass) {
    std::string text;
    const Block& body = pass.field == root ? syntax.body : syntax.fields[pass.field].statement->blocks[0];
    Writer(tree, text).block(body, pass.entry);
    return text;
}

} // namespace puri::spec
