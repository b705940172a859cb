#include "statement/rules/input_section.hpp"

#include "statement/rules/lookup.hpp"
#include "statement/words/sentence.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace puri::statement {
namespace {

using Kind = Formula::Kind;

constexpr std::size_t most_format_lines = 100;
constexpr std::size_t longest_format_line = 1000;

/// One name, or one name several times over: `A_1 A_2 ... A_N`.
struct Run {
    Formulas names;
    bool has_dots = false;
    bool is_joined = false; ///< No spaces stand between them, so they are the characters of one text.

    const Formula& first() const { return names.front(); }
};

/// A line of the drawing. One that holds only dots has no runs.
using Row = std::vector<Run>;
using Rows = std::span<const Row>;

struct NotUnderstood {};

/// Nothing for a line of prose.
std::optional<Row> row_of(const std::string& line) {
    const std::string plain = in_plain_notation(line, {});
    Names capitals; // As in 3N.
    for (char capital = 'A'; capital <= 'Z'; ++capital) capitals.emplace(1, capital);
    Grammar grammar(trimmed(plain), capitals);
    if (plain.size() > longest_format_line || Phrases::named("prose among formats").whole(grammar.rest))
        return std::nullopt;
    Row row;
    while (!grammar.rest.empty()) {
        const bool is_adjacent = grammar.rest[0] != ' ';
        grammar.rest = trimmed(grammar.rest);
        if (grammar.rest.starts_with("...") || grammar.rest == ":") {
            grammar.rest.remove_prefix(std::min<std::size_t>(3, grammar.rest.size()));
            if (!row.empty()) row.back().is_joined |= is_adjacent && row.back().names.size() == 1;
            if (!row.empty()) row.back().has_dots = true;
            continue;
        }
        auto atom = grammar.take_atom();
        if (!atom || atom->kind == Kind::list || atom->kind == Kind::operation) return std::nullopt;
        if (row.empty() || atom->parts.empty() || atom->text != row.back().first().text)
            row.emplace_back();
        else if (row.back().names.size() == 1 && !row.back().has_dots)
            row.back().is_joined = is_adjacent;
        row.back().names.push_back(std::move(*atom));
    }
    return row;
}

/// A browser copies `C_{1,1}C_{1,2}...` with a line break between the first names.
void add_row(std::vector<Row>& rows, Row row) {
    const auto goes_on = [&](const Formula& before) {
        const Formula& next = row[0].first();
        return row[0].has_dots && before.text == next.text && !before.parts.empty() &&
               std::equal(before.parts.begin(), before.parts.end() - 1, next.parts.begin(),
                          next.parts.end() - (next.parts.empty() ? 0 : 1)) &&
               operation("+", {before.parts.back(), number(1)}) == next.parts.back();
    };
    while (!row.empty() && !rows.empty() && rows.back().size() == 1 && rows.back()[0].names.size() == 1 &&
           goes_on(rows.back()[0].first())) {
        row[0].names.insert(row[0].names.begin(), rows.back()[0].first());
        row[0].is_joined = true;
        rows.pop_back();
    }
    rows.push_back(std::move(row));
}

Formula count_between(const Formula& first, const Formula& last) {
    if (!first.is_number()) throw NotUnderstood();
    return operation("+", {last, number(1 - first.number)});
}

/// The rows that one repeat is drawn with.
struct Repetition {
    Rows first_pass;
    Rows last_pass;
    std::size_t rows = 0;
};

/// Nothing unless `rows` starts with a repeat.
std::optional<Repetition> repetition_at(Rows rows) {
    std::vector<std::string> leads;
    std::size_t passes = 0;
    std::size_t end = 0;
    bool has_dots = false;
    for (; end < rows.size(); ++end) {
        has_dots |= rows[end].empty();
        if (rows[end].empty()) continue;
        const Formula& lead = rows[end][0].first();
        const bool is_new = std::ranges::count(leads, lead.text) == 0;
        if (lead.parts.empty() || (is_new && (passes > 1 || has_dots))) break;
        if (is_new) leads.push_back(lead.text);
        passes += lead.text == leads[0] ? 1 : 0;
    }
    if (passes < 2 || rows[end - 1].empty() || end < 2 * leads.size()) return std::nullopt;
    // Two short lines such as `x_1 y_1` and `x_2 y_2` are rather four numbers.
    if (!has_dots && passes == 2 && rows[0][0].first().parts.size() == 1) return std::nullopt;
    return Repetition{rows.first(leads.size()), rows.subspan(end - leads.size(), leads.size()), end};
}

class Layout {
public:
    /// `later` are the rows below the main drawing, which show a query or a test case.
    explicit Layout(Rows later) : later_(later) {}

    Shape shape_of(Rows rows) {
        shape_.parts = block_of(rows);
        // A count alone, and then the drawing of one test case.
        if (!later_.empty() && shape_.variables.size() == 1) {
            open_ = {shape_.add(Axis{shape_.each(0), 1, false})};
            shape_.parts.push_back({.axis = open_[0], .blocks = {later_block()}});
        }
        if (!later_.empty()) throw NotUnderstood();
        return std::move(shape_);
    }

private:
    std::vector<Part> block_of(Rows rows) {
        std::vector<Part> parts;
        while (!rows.empty()) {
            const auto repetition = repetition_at(rows);
            parts.push_back(repetition ? repeat_of(*repetition) : line_of(rows[0], nullptr));
            rows = rows.subspan(repetition ? repetition->rows : 1);
        }
        return parts;
    }

    Part repeat_of(const Repetition& drawn) {
        const Formula& lead = drawn.first_pass[0][0].first();
        if (drawn.last_pass[0].empty()) throw NotUnderstood();
        const Formula count = count_between(lead.parts[0], drawn.last_pass[0][0].first().parts[0]);
        const bool stands_for_later = !later_.empty() && drawn.first_pass[0].size() == 1 && lead.text.size() > 1;
        Part repeat{.axis = shape_.add(Axis{count_of(count), lead.parts[0].number, !stands_for_later})};
        open_.push_back(*repeat.axis);
        repeat.blocks = {stands_for_later ? later_block() : std::vector<Part>()};
        for (std::size_t row = 0; row < drawn.first_pass.size() && !stands_for_later; ++row)
            repeat.blocks[0].push_back(line_of(drawn.first_pass[row], &drawn.last_pass[row]));
        open_.pop_back();
        return repeat;
    }

    /// Rows that each start with a number or a word are kinds of query.
    std::vector<Part> later_block() {
        const Rows rows = std::exchange(later_, {});
        const auto is_marked = [](const Row& row) { return !row.empty() && row[0].first().kind != Kind::name; };
        if (rows.size() < 2 || !std::ranges::all_of(rows, is_marked)) return block_of(rows);
        Part either;
        is_in_choice_ = true;
        for (const Row& row : rows) either.blocks.push_back({line_of(row, nullptr)});
        is_in_choice_ = false;
        return {either};
    }

    /// In a repeat, `last` is the same row of the last pass.
    Part line_of(const Row& row, const Row* last) {
        if (row.empty() || (last != nullptr && last->size() != row.size())) throw NotUnderstood();
        Part line;
        for (std::size_t at = 0; at < row.size(); ++at) {
            const Run& run = row[at];
            const Formula& first = run.first();
            const std::size_t own_indexes = first.parts.size() - (last != nullptr && !first.parts.empty() ? 1 : 0);
            if (first.kind != Kind::name)
                line.items.push_back(
                    {{}, first.is_number() ? fmt::format("{}", first.number) : spec::literal_text(first.text)});
            else if (own_indexes == 1 && (run.has_dots || run.is_joined || last != nullptr || run.names.size() > 4))
                line.items.push_back({array_of(run, last != nullptr ? (*last)[at] : run)});
            else if (run.has_dots || own_indexes > 1)
                throw NotUnderstood();
            else
                for (const Formula& name : run.names) line.items.push_back({single_of(name, own_indexes == 1)});
        }
        return line;
    }

    std::size_t single_of(const Formula& name, bool is_numbered) {
        Group& group = shape_.groups[name.text];
        if (is_in_choice_ && !group.variables.empty() && shape_.variables[group.variables[0]].axes == open_)
            return group.variables[0];
        // The queries' `x_i` is numbered by the query.
        is_numbered = is_numbered && (open_.empty() || name.parts[0].kind != Kind::name || name.parts[0].text != "i");
        if (!group.variables.empty() && (!is_numbered || group.keys.empty())) throw NotUnderstood();
        if (is_numbered) group.keys.push_back(name.parts[0]);
        const std::string suffix = !is_numbered                ? ""
                                   : name.parts[0].is_number() ? fmt::format("{}", name.parts[0].number)
                                                               : name.parts[0].text;
        return group.variables.emplace_back(shape_.add(
            name.text + (std::ranges::all_of(suffix, is_name_letter) ? suffix : ""), Variable::Type::integer, open_));
    }

    std::size_t array_of(const Run& run, const Run& last) {
        if (shape_.groups.contains(run.first().text) || last.first().parts.empty()) throw NotUnderstood();
        const Formula count = length_of(run, last);
        const bool is_text = run.is_joined || last.is_joined;
        std::vector<std::size_t> axes = open_;
        const Formula& first_index = run.first().parts.back();
        if (!is_text) axes.push_back(shape_.add(Axis{count, first_index.number}));
        const std::size_t variable =
            shape_.add(run.first().text, is_text ? Variable::Type::text : Variable::Type::integer, axes);
        shape_.groups[run.first().text].variables = {variable};
        if (is_text) shape_.givens.push_back(operation("=", {shape_.each(shape_.variables[variable].partner), count}));
        return variable;
    }

    /// The rows of a triangle grow or shrink by one.
    Formula length_of(const Run& run, const Run& last) {
        const auto length = [&](const Run& own) {
            return own.names.size() == 1
                       ? number(1)
                       : count_of(count_between(own.first().parts.back(), own.names.back().parts.back()));
        };
        Formula at_first = length(run);
        const Formula at_last = length(last);
        if (at_first == at_last) return at_first;
        const Formula passes_before =
            operation("-", {{.kind = Kind::name, .variable = open_.back()}, number(shape_.axes[open_.back()].first)});
        return at_first.is_number() ? operation("+", {passes_before, at_first})
                                    : operation("-", {at_first, passes_before});
    }

    /// `K_1` in a row is that row's own K.
    Formula count_of(Formula count) const {
        const auto strip = [&](Formula& formula, const auto& again) -> void {
            const auto group = formula.kind == Kind::name ? shape_.groups.find(formula.text) : shape_.groups.end();
            if (group != shape_.groups.end() && group->second.keys.empty()) formula.parts.clear();
            for (Formula& part : formula.parts) again(part, again);
        };
        strip(count, strip);
        const auto value = value_in(shape_, count);
        if (!value) throw NotUnderstood();
        return *value;
    }

    Shape shape_;
    Rows later_;
    std::vector<std::size_t> open_;
    bool is_in_choice_ = false;
};

/// The edges of a graph are taken to be the first two numbers side by side in a repeat.
void name_the_edges(Shape& shape, const std::vector<Part>& parts) {
    for (const Part& part : parts) {
        if (!part.axis || shape.groups.contains("Edges")) continue;
        if (!shape.axes[*part.axis].is_indexed) {
            name_the_edges(shape, part.blocks[0]);
            continue;
        }
        const auto& items = part.blocks[0][0].items;
        if (items.size() >= 2 && items[0].variable && items[1].variable)
            shape.groups["Edges"] = {{*items[0].variable, *items[1].variable}, {number(0), number(1)}};
    }
}

/// The rows for a drawing that only says `query_1`, from the forms that the text gives, such as `2 x y`.
std::vector<Row> queries_in(std::span<const std::string> lines, Rows main) {
    const bool has_queries = std::ranges::any_of(main, [](const Row& row) {
        return row.size() == 1 && !row[0].first().parts.empty() && row[0].first().text.size() > 3;
    });
    std::map<char, Row> by_kind;
    for (const std::string& line : has_queries ? lines : lines.first(0))
        for (const Match& form : Phrases::named("forms of queries").anywhere(line))
            if (const auto row = row_of(form.groups[1])) by_kind.try_emplace(form.groups[1][0], *row);
    std::vector<Row> rows;
    rows.reserve(by_kind.size());
    for (auto& [kind, row] : by_kind) rows.push_back(std::move(row));
    return rows;
}

bool is_no_number(const Formula& item) {
    return item.kind == Kind::letters || (item.kind == Kind::word && !std::ranges::all_of(item.text, is_digit));
}

} // namespace

InputSection read_input_section(std::span<const std::string> lines, std::span<const std::string> story) {
    InputSection section;
    std::vector<Row> main;
    std::vector<Row> later;
    bool is_past_main = false;
    for (const std::string& line : lines) {
        auto row = main.size() + later.size() < most_format_lines ? row_of(line) : std::nullopt;
        is_past_main |= !row && !main.empty();
        if (row)
            add_row(is_past_main ? later : main, std::move(*row));
        else
            section.prose.push_back(line);
    }
    if (later.empty()) later = queries_in(section.prose, main);
    if (later.empty()) later = queries_in(story, main);
    try {
        if (!main.empty()) section.shape = Layout(later).shape_of(main);
    } catch (const NotUnderstood&) {
        return section;
    }
    if (section.shape) name_the_edges(*section.shape, section.shape->parts);
    return section;
}

void find_texts(Shape& shape, const Formulas& conditions) {
    const auto make_text = [&](const Formula& subject) {
        const Formula& name = subject.is("len") ? subject.parts[0] : subject;
        const auto group = name.kind == Kind::name ? shape.groups.find(name.text) : shape.groups.end();
        if (group == shape.groups.end()) return;
        for (const std::size_t variable : group->second.variables) shape.make_text(variable);
    };
    for (const Formula& condition : conditions)
        if (condition.is("text") || condition.is("letters") || (condition.is("one_of") && condition.has(is_no_number)))
            make_text(condition.parts[0]);
    for (const auto& [name, group] : shape.groups)
        if (name != "Edges" && shape.variables[group.variables[0]].type == Variable::Type::text)
            shape.plurals["Texts"].push_back(name);
}

} // namespace puri::statement
