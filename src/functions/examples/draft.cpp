// Drafts a spec from the examples of a function.

#include "functions/examples/examples.hpp"
#include "functions/examples/shapes.hpp"
#include "spec/binary_tree.hpp"
#include "spec/infer.hpp"
#include "spec/rows.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace puri::functions {
namespace {

using spec::SpecWriter;
using Kind = Value::Kind;

/// For each example, the lengths that it has at one depth.
using Lengths = std::vector<Numbers>;

/// All that the examples hold for one parameter.
struct Column {
    std::string name;
    std::vector<const Value*> examples;
    std::vector<const Value*> values; ///< Those that are no lists.
    std::vector<Lengths> lengths;     ///< Of the lists, by depth.
    Lengths text_lengths;

    Column(std::string called, std::vector<const Value*> all)
        : name(std::move(called)), examples(std::move(all)), text_lengths(examples.size()) {
        for (std::size_t example = 0; example < examples.size(); ++example) add(*examples[example], example, 0);
    }

    void add(const Value& value, std::size_t example, std::size_t depth) {
        if (value.kind == Kind::text) text_lengths[example].push_back(std::ssize(value.text));
        if (value.kind != Kind::list) {
            values.push_back(&value);
            return;
        }
        if (lengths.size() == depth) lengths.emplace_back(examples.size());
        lengths[depth][example].push_back(std::ssize(value.items));
        for (const Value& item : value.items) add(item, example, depth + 1);
    }

    bool all_are(Kind kind) const {
        return std::ranges::all_of(values, [&](const Value* value) { return value->kind == kind; });
    }

    /// Text that may be empty or hold a space must end its line.
    bool needs_a_line() const {
        return std::ranges::any_of(values, [](const Value* value) {
            return value->kind == Kind::text && (value->text.empty() || contains(value->text, ' '));
        });
    }
};

Error cannot_draft(const Column& column, const Message& why) {
    return Error(say("the parameter {} {}", "매개변수 {}: {}", visible(column.name), why));
}

Numbers joined(const Lengths& lengths) {
    Numbers all;
    for (const Numbers& own : lengths) all.insert(all.end(), own.begin(), own.end());
    return all;
}

/// The one length of each example. Nothing if an example has several, or none.
std::optional<Numbers> one_for_each(const Lengths& lengths) {
    Numbers each;
    for (const Numbers& own : lengths) {
        if (own.empty() || std::ranges::count(own, own[0]) != std::ssize(own)) return std::nullopt;
        each.push_back(own[0]);
    }
    return each;
}

std::string number_domain(const Column& column) {
    Numbers numbers;
    for (const Value* value : column.values) {
        const auto number = value->kind == Kind::integer ? spec::parse_integer(value->text) : std::nullopt;
        if (!number && value->kind != Kind::real)
            throw cannot_draft(column, say("holds values of several kinds", "여러 종류의 값이 섞여 있습니다"));
        const double real = number ? 0 : std::clamp(std::strtod(value->text.c_str(), nullptr), -1e9, 1e9);
        numbers.push_back(number.value_or(static_cast<std::int64_t>(std::floor(real))));
        if (!number) numbers.push_back(numbers.back() + 1);
    }
    return column.all_are(Kind::integer) ? guessed_range(numbers) : spec::real_text(guessed_range(numbers), 6);
}

/// Empty unless the column has a `null` or is named as LeetCode names its trees, and all of it can be trees.
std::vector<spec::BinaryTree> trees_in(const Column& column) {
    if (column.lengths.size() != 1 || (column.all_are(Kind::integer) && !contains(lower_case(column.name), "root")))
        return {};
    std::vector<spec::BinaryTree> trees;
    for (const Value* example : column.examples) {
        const auto order = spec::parse_level_order(filled(written(*example), {{" ", ""}}));
        const auto tree = order ? spec::from_level_order(*order) : std::nullopt;
        if (!tree) return {};
        trees.push_back(*tree);
    }
    return trees;
}

/// For each example, the ends of its edges. Empty unless the column is named as a graph, and holds adjacency lists.
std::vector<std::vector<spec::Wide>> graphs_in(const Column& column) {
    if (!is_among(lower_case(column.name), "graph adj adjacency rooms") || column.lengths.size() != 2 ||
        !column.all_are(Kind::integer) || one_for_each(column.lengths[1]) == one_for_each(column.lengths[0]))
        return {};
    std::vector<std::vector<spec::Wide>> graphs;
    for (const Value* lists : column.examples) {
        auto& edges = graphs.emplace_back();
        for (std::size_t vertex = 0; vertex < lists->items.size(); ++vertex)
            for (const Value& end : lists->items[vertex].items) {
                const std::int64_t other = spec::parse_integer(end.text).value_or(-1);
                if (other < 0 || other >= std::ssize(lists->items)) return {};
                edges.insert(edges.end(), {spec::Wide{vertex}, other});
            }
    }
    return graphs;
}

/// Rows of a few values, as edges and queries are: a column for each position. Else empty.
std::vector<Column> positions_in(const Column& column) {
    constexpr std::int64_t longest_row = 5;
    if (column.lengths.size() != 2 || is_among(lower_case(column.name), "grid board matrix mat")) return {};
    const Numbers widths = joined(column.lengths[1]);
    if (widths.size() < 2 || widths[0] < 2 || widths[0] > longest_row || !one_for_each({widths}) ||
        std::ssize(column.values) != widths[0] * std::ssize(widths) || column.needs_a_line() ||
        one_for_each(column.lengths[1]) == one_for_each(column.lengths[0]))
        return {};
    std::vector<Column> positions;
    for (std::int64_t position = 0; position < widths[0]; ++position) {
        std::vector<const Value*> values;
        for (auto at = static_cast<std::size_t>(position); at < column.values.size(); at += widths[0])
            values.push_back(column.values[at]);
        positions.emplace_back(fmt::format("{}_{}", column.name, position + 1), values);
    }
    return positions;
}

/// Writes the lines for some columns that have the same examples, and lets them share their counts.
class Draft {
public:
    Draft(std::span<const Column> columns, spec::ItemNames& names, Lang lang)
        : columns_(columns), names_(names),
          guess_(spec::guess_comment(say("from the examples", "예제만 보고 정함")).in(lang)) {}

    SpecWriter of_function() {
        // Numbers come first, since one of them may count a list.
        for (const Column& column : columns_) {
            if (!column.lengths.empty() || !column.all_are(Kind::integer)) continue;
            add(column, 0, out_);
            Numbers& own = counts_.emplace_back(column.name, Numbers()).second;
            for (const Value* value : column.values) own.push_back(*spec::parse_integer(value->text));
        }
        for (const Column& column : columns_) {
            if (column.lengths.empty() && column.all_are(Kind::integer)) continue;
            if (const auto trees = trees_in(column); !trees.empty())
                add_tree(column, trees);
            else if (const auto graphs = graphs_in(column); !graphs.empty())
                add_graph(column, graphs);
            else if (const auto positions = positions_in(column); !positions.empty())
                add_rows(column, count_for(column, 0, out_), items_for(positions));
            else
                add(column, 0, out_);
        }
        return out_;
    }

    SpecWriter of_call(const std::string& method) {
        const bool ends_in_rows = !columns_.empty() && columns_.back().lengths.size() == 2;
        std::vector<std::string> items = items_for(columns_.first(columns_.size() - (ends_in_rows ? 1 : 0)));
        items.insert(items.begin(), spec::literal_text(method));
        if (!ends_in_rows) {
            out_.line(items, columns_.empty() ? "" : guess_);
            return out_;
        }
        const Column& rows = columns_.back();
        const std::string count = count_for(rows, 0, out_);
        std::vector<std::string> row = items_for(positions_in(rows));
        if (row.empty() && !one_for_each(rows.lengths[1])) throw unfit_for_a_call(rows);
        if (row.empty()) row = {item_for(rows, names_.take(rows.name + "_row"), 1, out_)};
        out_.line(items, items.size() > 1 ? guess_ : "");
        add_rows(rows, count, row);
        return out_;
    }

private:
    static Error unfit_for_a_call(const Column& column) {
        return cannot_draft(
            column, say("has a shape that one line of a spec cannot hold", "명세의 한 줄에 담을 수 없는 모양입니다"));
    }

    void add_line(SpecWriter& block, const std::string& item) const { block.line({&item, 1}, guess_); }

    /// A name for a count, which is declared now unless another list has these lengths.
    std::string shared_count(const std::string& wish, const Numbers& each) {
        if (const auto same = std::ranges::find(counts_, each, &Count::second); same != counts_.end())
            return same->first;
        const std::string& name = counts_.emplace_back(names_.take(wish), each).first;
        add_line(out_, spec::item_text(name, guessed_range(each)));
        return name;
    }

    /// What gives the length of the lists at one depth. One that differs from list to list is declared in `block`.
    std::string count_for(const Column& column, std::size_t depth, SpecWriter& block) {
        const std::string wish = column.name + (depth == 0 ? "_count" : depth == 1 ? "_width" : "_size");
        const Numbers all = joined(column.lengths[depth]);
        const auto each = one_for_each(column.lengths[depth]);
        const bool is_known = each && std::ranges::count(counts_, *each, &Count::second) > 0;
        // Lists that are always a pair, or short and alike in three examples, most likely have a fixed length.
        const bool is_fixed = one_for_each({all}) && all[0] >= 2 && all[0] <= 4 &&
                              all.size() >= (all[0] == 2 ? 2 : 3) && (depth == 0 || all[0] == 2);
        if (is_fixed && !is_known && depth + 1 == column.lengths.size()) return std::to_string(all[0]);
        if (each) return shared_count(wish, *each);
        std::string name = names_.take(wish);
        add_line(block, spec::item_text(name, guessed_range(all)));
        return name;
    }

    /// Texts that have one length in each example, as the rows of a grid do, keep to one.
    std::string text_length_for(const Column& column) {
        const Numbers all = joined(column.text_lengths);
        if (std::ranges::count(all, 1) == std::ssize(all)) return "1";
        const auto each = one_for_each(column.text_lengths);
        const auto is_alike = [&](const Column& other) { return one_for_each(other.text_lengths) == each; };
        const bool is_kept = each && is_among_columns(column) &&
                             (all.size() > each->size() || std::ranges::count_if(columns_, is_alike) > 1);
        return is_kept ? shared_count(column.name + "_length", *each) : guessed_range(all);
    }

    bool is_among_columns(const Column& column) const {
        return std::ranges::any_of(columns_, [&](const Column& own) { return &own == &column; });
    }

    std::string domain_of(const Column& column) {
        if (!column.values.empty() && column.all_are(Kind::truth))
            return spec::choice_text(std::vector<std::string>{"true", "false"});
        if (column.values.empty() || !column.all_are(Kind::text)) return number_domain(column);
        Texts texts;
        for (const Value* value : column.values) {
            if (std::ranges::any_of(value->text, [](char c) { return c < ' ' || c > '~'; }))
                throw cannot_draft(column, say("holds text that is not printable ASCII", "ASCII 밖의 문자가 있습니다"));
            texts.emplace_back(value->text);
        }
        const auto shape = guessed_shape(texts);
        return shape ? *shape : spec::letters_text(guessed_letters(texts), text_length_for(column));
    }

    /// The item for the values at `depth`, which is that of the innermost lists or past it.
    std::string item_for(const Column& column, const std::string& name, std::size_t depth, SpecWriter& block) {
        const std::string count = depth < column.lengths.size() ? count_for(column, depth, block) : "";
        return spec::item_text(name, domain_of(column), count);
    }

    std::string tree_item(const Column& column, const std::vector<spec::BinaryTree>& trees) {
        Numbers nodes;
        Numbers values;
        for (const spec::BinaryTree& tree : trees) {
            nodes.push_back(std::ssize(tree.values));
            values.insert(values.end(), tree.values.begin(), tree.values.end());
        }
        const std::string count = shared_count(column.name + "_nodes", nodes);
        return spec::item_text(column.name, spec::binary_tree_text(count, guessed_range(values)));
    }

    /// The items of one line.
    std::vector<std::string> items_for(std::span<const Column> columns) {
        std::vector<std::string> items;
        for (const Column& column : columns) {
            const bool is_last = &column == &columns.back() && column.lengths.empty();
            if (column.lengths.size() > 1 || (column.needs_a_line() && !is_last)) throw unfit_for_a_call(column);
            const auto trees = trees_in(column);
            const std::string name = is_among_columns(column) ? column.name : names_.take(column.name);
            items.push_back(trees.empty() ? item_for(column, name, 0, out_) : tree_item(column, trees));
        }
        return items;
    }

    void add(const Column& column, std::size_t depth, SpecWriter& block) {
        if (depth + (column.needs_a_line() ? 0 : 1) >= column.lengths.size()) {
            const std::string item = item_for(column, column.name, depth, block);
            block.line({&item, 1}, column.all_are(Kind::truth) && !column.values.empty() ? "" : guess_);
            return;
        }
        const std::string count = count_for(column, depth, block);
        SpecWriter body;
        add(column, depth + 1, body);
        block.repeat(count, body);
    }

    void add_rows(const Column& column, const std::string& count, const std::vector<std::string>& row) {
        SpecWriter body;
        body.line(row);
        out_.repeat(count + " as " + column.name, body, guess_);
    }

    void add_tree(const Column& column, const std::vector<spec::BinaryTree>& trees) {
        add_line(out_, tree_item(column, trees));
        const auto is_ordered = [](const spec::BinaryTree& tree) {
            return std::ranges::adjacent_find(tree.values, std::greater_equal{}) == tree.values.end();
        };
        const auto forks = [](const spec::BinaryTree& tree) { return std::ranges::count(tree.depths, 1) == 2; };
        if (std::ranges::all_of(trees, is_ordered) && std::ranges::any_of(trees, forks))
            out_.require(fmt::format("search_tree({})", column.name), guess_);
    }

    /// What all the examples keep to is kept, since a draft that is too narrow at least makes no invalid input.
    void add_graph(const Column& column, const std::vector<std::vector<spec::Wide>>& graphs) {
        const auto all = [&](const auto& test) { return std::ranges::all_of(graphs, test); };
        const bool is_undirected = all([](const std::vector<spec::Wide>& ends) {
            std::multiset<std::pair<spec::Wide, spec::Wide>> forth;
            auto back = forth;
            for (std::size_t at = 0; at < ends.size(); at += 2) {
                forth.emplace(ends[at], ends[at + 1]);
                back.emplace(ends[at + 1], ends[at]);
            }
            return forth == back;
        });
        Numbers edges{0};
        bool is_connected = is_undirected;
        bool has_loops = false;
        for (std::size_t example = 0; example < graphs.size(); ++example) {
            const auto& ends = graphs[example];
            edges.push_back(std::ssize(ends) / 2);
            is_connected &= spec::is_connected(ends, {0, column.lengths[0][example][0] - 1});
            for (std::size_t at = 0; at < ends.size(); at += 2) has_loops |= ends[at] == ends[at + 1];
        }
        const std::string vertex =
            spec::range_text("0", shared_count(column.name + "_count", joined(column.lengths[0])) + "-1");
        const std::string count = names_.take(column.name + "_edges");
        const std::string from = names_.take("u");
        const std::string to = names_.take("v");
        const auto of_ends = [&](std::string_view word) { return fmt::format("{}({}, {})", word, from, to); };
        add_line(out_, spec::item_text(count, guessed_range(edges)));
        SpecWriter edge;
        edge.line(std::vector{spec::item_text(from, vertex), spec::item_text(to, vertex)});
        out_.repeat(count, edge);
        if (all([](const auto& ends) { return !spec::first_repeat(ends, 2); }))
            out_.require(of_ends(is_undirected && !has_loops ? "simple" : "distinct"), guess_);
        if (is_connected) out_.require(of_ends("connected"), guess_);
        if (!is_undirected && all(spec::is_acyclic)) out_.require(of_ends("acyclic"), guess_);
        add_line(out_, of_ends(is_undirected ? "undirected" : "directed") + " as " + column.name);
    }

    using Count = std::pair<std::string, Numbers>; ///< A name, and its value in each example.

    std::span<const Column> columns_;
    spec::ItemNames& names_;
    std::string guess_;
    std::vector<Count> counts_;
    SpecWriter out_;
};

/// The lists of arguments with which one method is called.
struct Calls {
    std::string method;
    std::vector<const Value*> arguments;
};

SpecWriter draft_of_calls(const Calls& calls, spec::ItemNames& names, Lang lang) {
    const std::size_t count = calls.arguments[0]->items.size();
    if (std::ranges::any_of(calls.arguments, [&](const Value* list) { return list->items.size() != count; }))
        throw Error(say("the calls of {} differ in their number of arguments", "{} 호출마다 인자의 개수가 다릅니다",
                        visible(calls.method)));
    std::vector<Column> columns;
    for (std::size_t place = 0; place < count; ++place) {
        std::vector<const Value*> values;
        values.reserve(calls.arguments.size());
        for (const Value* list : calls.arguments) values.push_back(&list->items[place]);
        columns.emplace_back(names.take(fmt::format("{}_{}", calls.method, place + 1)), values);
    }
    return Draft(columns, names, lang).of_call(calls.method);
}

/// Empty unless the examples are those of a class. The constructor comes first.
std::vector<Calls> calls_in(const Examples& examples) {
    if (!std::ranges::equal(examples.parameters, std::array{operations_name, arguments_name})) return {};
    std::vector<Calls> all;
    for (const Examples::Row& row : examples.rows) {
        const auto& methods = row.arguments[0].value.items;
        const auto& arguments = row.arguments[1].value.items;
        if (methods.size() != arguments.size()) return {};
        for (std::size_t call = 0; call < methods.size(); ++call) {
            auto own = std::ranges::find(all, methods[call].text, &Calls::method);
            if (own == all.end()) own = all.insert(own, {methods[call].text});
            own->arguments.push_back(&arguments[call]);
        }
    }
    return all;
}

SpecWriter draft_of_class(const std::vector<Calls>& calls, const Examples& examples, Lang lang) {
    spec::ItemNames names;
    SpecWriter out = draft_of_calls(calls[0], names, lang);
    if (calls.size() == 1) return out;
    Numbers counts;
    for (const Examples::Row& row : examples.rows) counts.push_back(std::ssize(row.arguments[0].value.items) - 1);
    const std::string count = names.take("calls");
    out.line(std::vector{spec::item_text(count, guessed_range(counts))},
             spec::guess_comment(say("from the examples", "예제만 보고 정함")).in(lang));
    std::vector<SpecWriter> branches;
    for (const Calls& method : std::span(calls).subspan(1)) branches.push_back(draft_of_calls(method, names, lang));
    SpecWriter body;
    if (branches.size() > 1) body.either(branches);
    out.repeat(count, branches.size() > 1 ? body : branches[0]);
    return out;
}

SpecWriter draft_of_function(const Examples& examples, Lang lang) {
    spec::ItemNames names;
    std::vector<Column> columns;
    for (const std::string& name : examples.parameters) {
        std::vector<const Value*> values;
        values.reserve(examples.rows.size());
        for (const Examples::Row& row : examples.rows) values.push_back(&row.arguments[columns.size()].value);
        columns.emplace_back(name, values);
        names.take(name);
    }
    return Draft(columns, names, lang).of_function();
}

} // namespace

std::string draft_spec(const Examples& examples, Lang lang) {
    const std::vector<Calls> calls = calls_in(examples);
    std::string text =
        (calls.empty() ? draft_of_function(examples, lang) : draft_of_class(calls, examples, lang)).text();
    spec::parse(text, std::string(examples_name));
    return text;
}

} // namespace puri::functions
