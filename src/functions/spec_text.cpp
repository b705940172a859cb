#include "functions/spec_text.hpp"

#include "functions/arguments.hpp"
#include "spec/syntax.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <deque>
#include <map>

namespace puri::functions {
namespace {

using spec::Item;
using spec::Statement;
using Kind = Value::Kind;

/// What is left to write in one pass.
struct Known {
    std::map<std::string, const Value*> by_name;
    std::optional<std::span<const Value>> row; ///< In a `repeat ... as rows`, the values go by their order.
};

/// Writes arguments by the spec. A count that is no argument itself is left open, and filled in by what it counts.
class Writer {
public:
    explicit Writer(const spec::Syntax& syntax) : syntax_(syntax) {}

    std::optional<std::string> text_of(Known known) {
        for (const Statement& statement : syntax_.body)
            if (statement.kind == Statement::Kind::adjacency) add_edges(statement, known);
        if (!block(syntax_.body, known) || !open_.empty() || !methods_.empty()) return std::nullopt;
        std::string text;
        for (const std::string& word : words_)
            text.append(text.empty() || text.back() == '\n' || word == "\n" ? "" : " ").append(word);
        return text;
    }

    std::optional<std::string> text_of_calls(const Value& methods, const Value& arguments) {
        methods_ = methods.items;
        arguments_ = arguments.items;
        is_class_ = true;
        return methods_.size() == arguments_.size() ? text_of({}) : std::nullopt;
    }

private:
    static const Value* named(const Known& known, const std::string& name) {
        const auto found = known.by_name.find(name);
        return found == known.by_name.end() ? nullptr : found->second;
    }

    static const Value* list_named(const Statement& statement, const Known& known) {
        return statement.as_name ? named(known, statement.as_name->text) : nullptr;
    }

    static bool starts_with(const Item& item, const std::string& word) {
        return item.literal == word || std::ranges::count(item.domain.members, word, &spec::Expr::text) > 0;
    }

    bool block(const spec::Block& statements, Known& known) {
        return std::ranges::all_of(statements, [&](const Statement& statement) {
            if (is_class_ && is_call(statement)) return call(statement);
            if (is_class_ && is_last_argument(statement, statements) && !call_rest_.empty())
                known.by_name[statement.as_name->text] = &call_rest_.front();
            if (statement.kind == Statement::Kind::line) return line(statement, known);
            if (statement.kind == Statement::Kind::repeat) return repeat(statement, known);
            if (statement.kind == Statement::Kind::adjacency) count_vertices(statement, known);
            if (statement.kind != Statement::Kind::either) return true;
            const auto branch =
                std::ranges::find_if(statement.blocks, [&](const spec::Block& each) { return suits(each, known); });
            return branch != statement.blocks.end() && block(*branch, known);
        });
    }

    /// Whether a block can take the next call, or what is known.
    bool suits(const spec::Block& statements, const Known& known) const {
        return std::ranges::any_of(statements, [&](const Statement& statement) {
            for (const spec::Block& inner : statement.blocks)
                if (suits(inner, known)) return true;
            if (statement.items.empty()) return false;
            const Item& first = statement.items[0];
            if (is_class_) return is_call(statement) && !methods_.empty() && starts_with(first, methods_.front().text);
            const Value* list = list_named(statement, known);
            const auto row = list != nullptr ? std::span(list->items) : known.row;
            if (!row) return named(known, statement.items.back().name) != nullptr;
            const bool is_marked = first.name.empty() || is_call(statement);
            return !row->empty() &&
                   (is_marked ? starts_with(first, row->front().text) : row->size() == statement.items.size());
        });
    }

    bool call(const Statement& line) {
        if (methods_.empty()) return false;
        words_.push_back(methods_.front().text);
        call_rest_ = arguments_.front().items;
        methods_ = methods_.subspan(1);
        arguments_ = arguments_.subspan(1);
        return from_row(std::span(line.items).subspan(1), call_rest_, false);
    }

    /// Takes a line's values from the start of `row`.
    bool from_row(std::span<const Item> items, std::span<const Value>& row, bool arrays_lie_flat) {
        for (const Item& item : items) {
            if (item.form == Item::Form::tree_depths) continue;
            const bool lies_flat = arrays_lie_flat && item.count && item.form == Item::Form::plain;
            const auto later = static_cast<std::size_t>(&items.back() - &item);
            if (row.size() < (lies_flat ? later : 1)) return false;
            const std::size_t taken = lies_flat ? row.size() - later : 1;
            add(item, lies_flat ? Value{Kind::list, "", {row.begin(), row.first(taken).end()}} : row.front());
            row = row.subspan(taken);
        }
        words_.emplace_back("\n");
        return true;
    }

    bool line(const Statement& statement, Known& known) {
        if (const Value* list = list_named(statement, known)) {
            std::span<const Value> row = list->items;
            return from_row(statement.items, row, true);
        }
        if (known.row) return from_row(statement.items, *known.row, true);
        for (const Item& item : statement.items) {
            if (item.name.empty()) {
                words_.push_back(item.literal);
            } else if (const Value* value = named(known, item.name)) {
                add(item, *value);
            } else if (item.form != Item::Form::tree_depths) {
                if (!open_.emplace(item.name, words_.size()).second) return false;
                words_.emplace_back();
            }
        }
        words_.emplace_back("\n");
        return true;
    }

    void add(const Item& item, const Value& value) {
        const auto& pieces = item.domain.pieces;
        if (item.form == Item::Form::tree_values) {
            words_.push_back(filled(written(value), {{" ", ""}}));
            measure(*item.count, std::ssize(value.items) - std::ranges::count(value.items, Value()));
            return;
        }
        if (item.count) measure(*item.count, std::ssize(value.items));
        for (const Value& each : item.count ? std::span(value.items) : std::span(&value, 1)) {
            words_.push_back(each.text);
            if (pieces.size() == 1 && pieces[0].length.single && !item.domain.is_compound())
                measure(pieces[0].length.low, std::ssize(each.text));
        }
    }

    /// Fills in the open count of an expression such as `n` or `n-1`, whose value is known.
    void measure(const spec::Expr& count, spec::Wide value) {
        const bool is_shifted = count.op == spec::Op::add || count.op == spec::Op::subtract;
        if (is_shifted && count.args[1].op == spec::Op::number)
            measure(count.args[0], value + (count.op == spec::Op::add ? -1 : 1) * count.args[1].number.units);
        if (count.op == spec::Op::multiply && count.args[0].op == spec::Op::number && count.args[0].number.units > 0)
            measure(count.args[1], value / count.args[0].number.units);
        if (count.op != spec::Op::name) return;
        if (const auto open = open_.extract(count.text)) words_[open.mapped()] = spec::to_text({value});
    }

    /// The lists that have an item for each pass of a repeat: those of the names inside it.
    void find_lists(const spec::Block& statements, const Known& known, Known& lists) const {
        for (const Statement& statement : statements) {
            if (const Value* list = list_named(statement, known)) lists.by_name[statement.as_name->text] = list;
            for (const Item& item : statement.items)
                if (const Value* list = named(known, item.name)) lists.by_name[item.name] = list;
            for (const spec::Block& inner : statement.blocks) find_lists(inner, known, lists);
        }
    }

    bool repeat(const Statement& loop, const Known& known) {
        const Value* rows = list_named(loop, known);
        Known lists;
        find_lists(loop.blocks[0], known, lists);
        const Value* counted = rows != nullptr || lists.by_name.empty() ? rows : lists.by_name.begin()->second;
        std::size_t pass = 0;
        for (; counted != nullptr ? pass < counted->items.size() : is_class_ && suits(loop.blocks[0], {}); ++pass) {
            Known inner;
            if (rows != nullptr) inner.row = rows->items[pass].items;
            for (const auto& [name, list] : lists.by_name)
                if (pass < list->items.size()) inner.by_name[name] = &list->items[pass];
            const std::size_t calls_before = methods_.size();
            if (!block(loop.blocks[0], inner) || (counted == nullptr && methods_.size() == calls_before)) return false;
        }
        const auto writes = [](const Statement& inner) {
            return inner.kind == Statement::Kind::line || inner.blocks.size() > 1;
        };
        const bool is_measured = counted != nullptr || (is_class_ && std::ranges::any_of(loop.blocks[0], writes));
        if (is_measured && loop.passes.single) measure(loop.passes.low, pass);
        if (loop.until == Statement::Until::line) words_.insert(words_.end(), {loop.closing_line, "\n"});
        return true;
    }

    void add_edges(const Statement& adjacency, Known& known) {
        const Value* lists = list_named(adjacency, known);
        if (lists == nullptr) return;
        const spec::Expr& call = adjacency.condition;
        Value& from = ends_.emplace_back(Value{Kind::list});
        Value& to = ends_.emplace_back(Value{Kind::list});
        for (spec::Wide vertex = call.least_vertex[0].number.units; const Value& list : lists->items) {
            for (const Value& end : list.items) {
                if (call.text == "undirected" && spec::parse_integer(end.text) < vertex) continue;
                from.items.push_back({Kind::integer, spec::to_text({vertex})});
                to.items.push_back(end);
            }
            ++vertex;
        }
        known.by_name[call.args[0].text] = &from;
        known.by_name[call.args[1].text] = &to;
    }

    void count_vertices(const Statement& adjacency, const Known& known) {
        const spec::Expr& call = adjacency.condition;
        if (const Value* lists = list_named(adjacency, known))
            measure(call.greatest_vertex.back(), call.least_vertex[0].number.units + std::ssize(lists->items) - 1);
    }

    const spec::Syntax& syntax_;
    std::vector<std::string> words_;
    std::map<std::string, std::size_t> open_; ///< For each count that is not filled in yet, its place in `words_`.
    std::deque<Value> ends_;                  ///< Of the edges of adjacency lists.

    bool is_class_ = false;
    std::span<const Value> methods_; ///< Of the calls that are not written yet.
    std::span<const Value> arguments_;
    std::span<const Value> call_rest_; ///< The arguments that the line of the last call did not take.
};

/// Throws an Error if the spec rejects it.
std::optional<std::string> text_for(const spec::Spec& spec, std::vector<Argument> arguments) {
    std::vector<std::string> names;
    Known known;
    for (auto& [name, value] : arguments) {
        const auto own = name_like(name, names_in(spec));
        if (!own) return std::nullopt;
        name = *own;
        // A tree is the same without the nulls at its end.
        while (!value.items.empty() && value.items.back() == Value()) value.items.pop_back();
        names.push_back(name);
        known.by_name[name] = &value;
    }
    Writer writer(*spec);
    const bool is_class = arguments.size() == 2 && are_calls_of(spec, names);
    const auto text = is_class ? writer.text_of_calls(arguments[0].value, arguments[1].value) : writer.text_of(known);
    if (!text) return std::nullopt;
    if (auto fault = spec::validate(spec, *text)) throw Error(fault->cause);
    const bool is_same = as_lines(*from_spec(spec, *text, names)) == as_lines(arguments);
    return is_same ? spec::tidy(spec, *text) : std::nullopt;
}

} // namespace

std::string as_spec_text(const spec::Spec& spec, const std::string& input) {
    const auto arguments = spec ? from_lines(input) : std::nullopt;
    return arguments ? text_for(spec, *arguments).value_or(input) : input;
}

} // namespace puri::functions
