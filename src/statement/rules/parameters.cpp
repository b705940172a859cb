#include "statement/rules/parameters.hpp"

#include "statement/phrases.hpp"
#include "statement/rules/lookup.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace puri::statement {
namespace {

using functions::Value;
using Type = Variable::Type;

/// For each example, the values at one depth of a parameter.
using Level = std::vector<std::vector<const Value*>>;

/// Longer rows are lists, and not records.
constexpr std::size_t most_columns = 6;

struct Unfit {};

Level level_of(const functions::Examples& examples, std::size_t parameter) {
    Level level;
    for (const auto& row : examples.rows) level.push_back({&row.arguments[parameter].value});
    return level;
}

/// The items of the lists, or only those at one position.
Level inside(const Level& lists, std::optional<std::size_t> position = {}) {
    Level items(lists.size());
    for (std::size_t example = 0; example < lists.size(); ++example)
        for (const Value* list : lists[example])
            for (std::size_t at = 0; at < list->items.size(); ++at)
                if (at == position.value_or(at)) items[example].push_back(&list->items[at]);
    return items;
}

std::set<Value::Kind> kinds_in(const Level& level) {
    std::set<Value::Kind> kinds;
    for (const auto& values : level)
        for (const Value* value : values) kinds.insert(value->kind);
    return kinds;
}

bool holds_lists(const Level& level) {
    return kinds_in(level) == std::set{Value::Kind::list};
}

std::set<std::size_t> sizes_in(const std::vector<const Value*>& values) {
    std::set<std::size_t> sizes;
    for (const Value* value : values)
        sizes.insert(value->kind == Value::Kind::text ? value->text.size() : value->items.size());
    return sizes;
}

/// The one length of all the lists in all the examples, or 0.
std::size_t width_of(const Level& level) {
    std::set<std::size_t> sizes;
    for (const auto& values : level) sizes.merge(sizes_in(values));
    return holds_lists(level) && sizes.size() == 1 ? *sizes.begin() : 0;
}

/// The lists that may have columns: the rows of a table, or else the parameter itself.
Level records_of(const Level& parameter) {
    return holds_lists(inside(parameter)) ? inside(parameter) : parameter;
}

bool is_rectangular(const Level& level) {
    return std::ranges::all_of(level, [](const auto& values) { return sizes_in(values).size() <= 1; }) &&
           std::ranges::any_of(level, [](const auto& values) { return values.size() > 1; });
}

Type type_of(const Level& level) {
    using enum Value::Kind;
    const auto kinds = kinds_in(level);
    if (kinds.empty() || kinds == std::set{integer}) return Type::integer;
    if (kinds == std::set{real} || kinds == std::set{integer, real}) return Type::real;
    if (kinds == std::set{truth}) return Type::truth;
    if (kinds == std::set{text}) return Type::text;
    throw Unfit();
}

class Parameters {
public:
    Parameters(const ColumnNames& columns, const Formulas& conditions) : columns_(columns), conditions_(conditions) {}

    Shape shape_of(const functions::Examples& examples) {
        shape_.parameters = examples.parameters;
        for (const std::string& name : examples.parameters) shape_.item_names.take(name);
        for (std::size_t at = 0; at < examples.parameters.size(); ++at)
            add_parameter(examples.parameters[at], level_of(examples, at));
        add_free_names();
        std::ranges::move(lists_, std::back_inserter(shape_.parts));
        return std::move(shape_);
    }

private:
    static Part line_with(std::size_t variable) { return {{{variable}}}; }

    void add_parameter(const std::string& name, const Level& level) {
        name_ = name;
        const bool is_flat = holds_lists(level) && !holds_lists(inside(level));
        const auto linked = is_flat ? Phrases::named("linked parameters").whole(name) : std::nullopt;
        const bool has_nodes = linked && (linked->meaning != "perhaps" || speaks_of("Node"));
        if (has_nodes) shape_.plurals["Node"].push_back(name);
        if (is_flat && ((has_nodes && linked->meaning != "list" && is_tree_name(name)) ||
                        kinds_in(inside(level)).contains(Value::Kind::nothing)))
            lists_.push_back(line_with(add_values(Type::tree, {add_axis("_nodes", level, {}, shape_.parts)})));
        else if (has_columns(level))
            add_columns(level);
        else
            add_level(level, {}, holds_lists(level) ? lists_ : shape_.parts);
        if (holds_lists(level)) shape_.plurals["Lists"].push_back(name);
        if (kinds_in(level) == std::set{Value::Kind::integer}) shape_.plurals["Numbers"].push_back(name);
    }

    static bool is_tree_name(const std::string& name) { return !name.starts_with('l'); }

    bool speaks_of(std::string_view name) const {
        return std::ranges::any_of(conditions_, [&](const Formula& condition) {
            return condition.has(
                [&](const Formula& part) { return part.kind == Formula::Kind::name && part.text == name; });
        });
    }

    std::size_t add_values(Type type, std::vector<std::size_t> axes) {
        const std::size_t variable = shape_.add(name_, type, std::move(axes));
        shape_.variables[variable].item = name_;
        if (type == Type::text) shape_.variables[shape_.variables[variable].partner].item = name_;
        shape_.groups[name_].variables = {variable};
        if (type == Type::text) shape_.plurals["Texts"].push_back(name_);
        return variable;
    }

    /// Rows that are equally long in each example share their count. Any other has its own, in `block`.
    std::size_t add_axis(std::string_view suffix, const Level& lists, const std::vector<std::size_t>& around,
                         std::vector<Part>& block) {
        const bool is_shared = around.empty() || is_rectangular(lists);
        const std::size_t count =
            shape_.add(name_ + std::string(suffix), Type::count, is_shared ? std::vector<std::size_t>() : around);
        (is_shared ? shape_.parts : block).push_back(line_with(count));
        return shape_.add(Axis{shape_.each(count)});
    }

    void add_level(const Level& level, std::vector<std::size_t> axes, std::vector<Part>& block) {
        if (!holds_lists(level)) {
            const std::size_t values = add_values(type_of(level), axes);
            shape_.variables[values].is_numeral = std::ranges::any_of(level, [](const auto& own) {
                return std::ranges::any_of(
                    own, [](const Value* value) { return std::ranges::any_of(value->text, is_digit); });
            });
            if (type_of(level) == Type::text && !axes.empty() && is_rectangular(level) && has_equal_lengths())
                share_length(values);
            block.push_back(line_with(values));
            return;
        }
        axes.push_back(add_axis(axes.empty() ? "_count" : axes.size() == 1 ? "_width" : "_size", level, axes, block));
        // A text may hold spaces, so each has a line of its own.
        const Level items = inside(level);
        if (!holds_lists(items) && type_of(items) != Type::text) return add_level(items, axes, block);
        Part repeat{.axis = axes.back(), .blocks = {{}}};
        add_level(items, axes, repeat.blocks[0]);
        block.push_back(std::move(repeat));
    }

    bool has_equal_lengths() const {
        return std::ranges::any_of(conditions_, [&](const Formula& condition) {
            return condition.is("equal") && (mentions(condition, name_) || mentions(condition, "Texts"));
        });
    }

    void share_length(std::size_t text) {
        const std::size_t length = shape_.add(name_ + "_length", Type::count, {});
        shape_.parts.push_back(line_with(length));
        shape_.givens.push_back(operation("=", {shape_.each(shape_.variables[text].partner), shape_.each(length)}));
    }

    /// Rows of one short length are records, if the statement names their positions or says that length.
    bool has_columns(const Level& level) const {
        const Level records = records_of(level);
        const std::size_t width = width_of(records);
        if (width < 2 || width > most_columns || holds_lists(inside(records))) return false;
        const std::size_t depth = holds_lists(inside(level)) ? 1 : 0;
        const auto is_row = [&](const Formula& part, std::size_t indexes) {
            return part.kind == Formula::Kind::name && part.text == name_ && part.parts.size() == indexes;
        };
        const auto is_width = [&](const Formula& part) { return part.is("len") && is_row(part.parts[0], depth); };
        const auto is_column = [&](const Formula& part) {
            return is_row(part, depth + 1) && part.parts.back().is_number();
        };
        bool is_named = columns_.contains(name_);
        const bool has_width = depth == 1 || std::ranges::any_of(conditions_, [&](const Formula& condition) {
                                   return condition.has(is_width);
                               });
        for (const Formula& condition : conditions_) {
            const bool is_fixed = condition.is("=") && std::ranges::count(condition.parts, number(width)) > 0;
            const bool is_shared = condition.is("=") && condition.parts[0].is("len") && condition.parts[1].is("len");
            if (condition.has(is_width) && !is_fixed && !is_shared) return false;
            is_named |= (has_width && condition.has(is_column)) ||
                        (depth == 1 && condition.has(is_width) && is_fixed && width_of(level) != width);
        }
        return is_named || (depth == 1 && width <= 3 && Phrases::named("names of edges").whole(name_));
    }

    void add_columns(const Level& level) {
        const Level records = records_of(level);
        std::vector<std::size_t> axes;
        if (holds_lists(inside(level))) axes = {add_axis("_count", level, {}, shape_.parts)};
        const auto named = columns_.contains(name_) ? columns_.at(name_) : std::vector<std::vector<std::string>>();
        Part line{.list_name = axes.empty() ? name_ : ""};
        Group& group = shape_.groups[name_];
        for (std::size_t at = 0; at < width_of(records); ++at) {
            const std::size_t variable = shape_.add(named.empty() ? fmt::format("{}_{}", name_, at) : named[0][at],
                                                    type_of(inside(records, at)), axes);
            line.items.push_back({variable});
            group.variables.push_back(variable);
            group.keys.push_back(number(at));
            for (const auto& names : named) shape_.groups.try_emplace(names[at], Group{{variable}});
        }
        if (type_of(inside(records, 0)) == Type::text) shape_.plurals["Texts"].push_back(name_);
        if (!axes.empty()) shape_.axes[axes[0]].list_name = name_;
        if (!axes.empty() && (!shape_.groups.contains("Edges") || name_.starts_with("edge")))
            shape_.groups["Edges"] = {{group.variables[0], group.variables[1]}, {number(0), number(1)}};
        lists_.push_back(axes.empty() ? line : Part{.axis = axes[0], .blocks = {{line}}});
    }

    /// As n in `n == nums.length`.
    void add_free_names() {
        for (const Formula& condition : conditions_) {
            if (!condition.is("=")) continue;
            for (const std::size_t side : {0, 1}) {
                if (!condition.parts[1 - side].is("len") ||
                    condition.parts[side].has([](const Formula& part) { return part.is("len"); }))
                    continue;
                condition.parts[side].has([&](const Formula& part) {
                    if (part.kind != Formula::Kind::name || !part.parts.empty() || shape_.groups.contains(part.text))
                        return false;
                    shape_.groups[part.text].variables = {shape_.add(part.text, Type::integer, {})};
                    shape_.parts.push_back(line_with(shape_.variables.size() - 1));
                    return true;
                });
            }
        }
    }

    const ColumnNames& columns_;
    const Formulas& conditions_;
    Shape shape_;
    std::vector<Part> lists_; ///< They come after all single values, which may count them.
    std::string name_;        ///< Of the parameter that is being added.
};

void replace_variable(Formula& formula, std::size_t variable, const Formula& replacement) {
    if (formula.kind == Formula::Kind::variable && formula.variable == variable)
        formula = replacement;
    else
        for (Formula& part : formula.parts) replace_variable(part, variable, replacement);
    if (formula.kind == Formula::Kind::operation) formula = operation(formula.text, formula.parts);
}

/// Lets `value` count a list in place of `count`, if that is a count which is still read.
bool define_count(Shape& shape, const Formula& count, const Formula& value) {
    const auto varies = [](const Formula& part) { return part.kind == Formula::Kind::variable && !part.parts.empty(); };
    if (!is_each(shape, count) || shape.variables[count.variable].type != Type::count || value.has(varies) ||
        mentions(value, count.variable))
        return false;
    shape.variables[count.variable].same_as = value;
    for (Axis& axis : shape.axes) replace_variable(axis.count, count.variable, value);
    for (Formula& given : shape.givens) replace_variable(given, count.variable, value);
    return true;
}

void define_counts(Shape& shape, const Formulas& conditions) {
    for (const Formula& condition : conditions) {
        if (!condition.is("=")) continue;
        const auto left = value_in(shape, condition.parts[0]);
        const auto right = value_in(shape, condition.parts[1]);
        if (!left || !right || define_count(shape, *right, *left) || define_count(shape, *left, *right)) continue;
        // Nothing else may tell the n of `n == s.length`.
        const auto is_length = [&](const Formula& side) {
            return is_each(shape, side) && shape.variables[side.variable].type == Type::length;
        };
        if (is_length(*left) != is_length(*right)) shape.givens.push_back(operation("=", {*left, *right}));
    }
}

} // namespace

void find_column_names(const functions::Examples& examples, const Formulas& mentions, ColumnNames& found) {
    const auto& parameters = examples.parameters;
    const auto is_new_name = [&](const Formula& part) {
        return part.kind == Formula::Kind::name && std::ranges::count(parameters, part.text) == 0;
    };
    std::size_t last_named = parameters.size();
    const auto visit = [&](const Formula& part) {
        if (part.kind == Formula::Kind::name && !is_new_name(part))
            last_named = std::ranges::find(parameters, part.text) - parameters.begin();
        if (part.kind == Formula::Kind::name && !is_new_name(part) && part.parts.size() == 2 &&
            is_new_name(part.parts[0]) && part.parts[1].is_number())
            found.try_emplace(part.text);
        if (part.kind != Formula::Kind::list || part.text != "[" || !std::ranges::all_of(part.parts, is_new_name))
            return false;
        std::vector<std::size_t> owners;
        for (std::size_t at = 0; at < parameters.size(); ++at)
            if (width_of(records_of(level_of(examples, at))) == part.parts.size()) owners.push_back(at);
        if (std::ranges::count(owners, last_named) > 0)
            owners = {last_named};
        else
            std::erase_if(owners, [&](std::size_t at) { return !holds_lists(inside(level_of(examples, at))); });
        if (owners.size() != 1) return false;
        auto& names = found[parameters[owners[0]]].emplace_back();
        for (const Formula& name : part.parts) names.push_back(name.text);
        return false;
    };
    for (const Formula& mention : mentions) mention.has(visit);
}

std::optional<Shape> shape_of_function(const functions::Examples& examples, const ColumnNames& columns,
                                       const Formulas& conditions) {
    try {
        Shape shape = Parameters(columns, conditions).shape_of(examples);
        define_counts(shape, conditions);
        return shape;
    } catch (const Unfit&) {
        return std::nullopt;
    }
}

std::string parameter_of(const Shape& shape, std::size_t variable) {
    const auto is_measured_by = [&](std::size_t own) {
        const Variable& value = shape.variables[own];
        return (value.type == Type::text && value.partner == variable) ||
               std::ranges::any_of(value.axes,
                                   [&](std::size_t axis) { return mentions(shape.axes[axis].count, variable); });
    };
    for (const std::string& name : shape.parameters)
        if (std::ranges::count(shape.groups.at(name).variables, variable) > 0) return name;
    for (const std::string& name : shape.parameters)
        if (std::ranges::any_of(shape.groups.at(name).variables, is_measured_by)) return name;
    return "";
}

void order_by_bounds(Shape& shape, const Formulas& conditions) {
    const auto single_in = [&](const Part& part) -> std::optional<std::size_t> {
        if (part.items.size() != 1 || !part.items[0].variable || !shape.variables[*part.items[0].variable].axes.empty())
            return std::nullopt;
        return part.items[0].variable;
    };
    const auto is_about = [&](const Formula& formula, std::size_t variable) {
        const Variable& own = shape.variables[variable];
        return mentions(formula, own.type == Type::text ? own.partner : variable);
    };
    const auto bounds = [&](std::size_t upper, std::size_t lower) {
        return std::ranges::any_of(conditions, [&](const Formula& condition) {
            return condition.is("<=") && is_about(condition.parts[0], lower) && is_about(condition.parts[1], upper);
        });
    };
    // A text comes after the number that is its length, though each bounds the other.
    const auto waits_for = [&](std::size_t a, std::size_t b) {
        return a != b && bounds(b, a) &&
               (!bounds(a, b) || (shape.variables[a].type == Type::text && shape.variables[b].type != Type::text));
    };
    const auto end = std::ranges::find_if(shape.parts, [&](const Part& part) { return !single_in(part); });
    for (auto next = shape.parts.begin(); next != end; ++next) {
        const auto ready = std::find_if(next, end, [&](const Part& part) {
            return std::none_of(next, end,
                                [&](const Part& other) { return waits_for(*single_in(part), *single_in(other)); });
        });
        if (ready != end) std::rotate(next, ready, ready + 1);
    }
}

} // namespace puri::statement
