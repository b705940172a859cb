#include "statement/rules/lookup.hpp"

#include "text/words.hpp"

namespace puri::statement {
namespace {

using Kind = Formula::Kind;
using Type = Variable::Type;

/// These take whole lists.
constexpr std::string_view list_functions =
    "sum total count distinct vary sorted increasing falling never_rising positions permutation tree simple connected acyclic no_edge_twice search_tree";

struct Unknown {};

/// Looks the names of one formula up. A name that stands for several variables gives the `choice`th of them.
class Lookup {
public:
    Lookup(const Shape& shape, std::size_t choice) : shape_(shape), choice_(choice) {}

    std::size_t choices = 1;

    Formula of(const Formula& formula) {
        Formula found = find(formula);
        place_letters(found);
        return found;
    }

private:
    Formula find(const Formula& formula) {
        if (formula.kind == Kind::variable) return formula;
        if (formula.kind == Kind::name && !shape_.groups.contains(formula.text) && formula.parts.empty() &&
            formula.text.size() == 1)
            return formula;
        if (formula.kind == Kind::name) return one_of(members_of(formula));
        if (formula.is("len")) return length_of(formula.parts[0]);
        const bool takes_list =
            formula.kind == Kind::operation && (is_among(formula.text, list_functions) ||
                                                (is_among(formula.text, "min max") && formula.parts.size() == 1));
        if (takes_list) return of_lists(formula);
        Formulas parts;
        for (const Formula& part : formula.parts) parts.push_back(find(part));
        if (formula.is("abs") && parts[0].kind == Kind::variable &&
            shape_.variables[parts[0].variable].type == Type::text)
            return length_of(formula.parts[0]);
        if (formula.kind == Kind::operation) return operation(formula.text, std::move(parts));
        return {formula.kind, formula.text, std::move(parts), formula.number, formula.variable};
    }

    Formula one_of(const Formulas& members) {
        if (members.size() > 1 && choices > 1 && choices != members.size()) throw Unknown();
        choices = std::max(choices, members.size());
        return members[members.size() > 1 ? choice_ : 0];
    }

    const Group& group_of(const Formula& name) const {
        const auto group = name.kind == Kind::name ? shape_.groups.find(name.text) : shape_.groups.end();
        if (group == shape_.groups.end()) throw Unknown();
        return group->second;
    }

    /// How many axes of a variable come before the first that the statement writes an index for.
    std::size_t unwritten_axes(std::size_t variable, std::size_t indexes) const {
        const auto& axes = shape_.variables[variable].axes;
        const auto unwritten =
            std::ranges::count_if(axes, [&](std::size_t axis) { return !shape_.axes[axis].is_indexed; });
        const bool may_choose_letter = shape_.variables[variable].type == Type::text;
        return may_choose_letter ? unwritten
                                 : std::min<std::size_t>(unwritten, axes.size() - std::min(indexes, axes.size()));
    }

    /// A letter stands for every position, unless it names a number of the standard input.
    bool is_letter_index(const Formula& index) const {
        if (index.kind != Kind::name || !index.parts.empty()) return false;
        const auto group = shape_.groups.find(index.text);
        if (group == shape_.groups.end() || shape_.is_of_function()) return true;
        return std::ranges::any_of(shape_.variables[group->second.variables[0]].axes,
                                   [&](std::size_t axis) { return shape_.axes[axis].is_indexed; });
    }

    Formula index_of(const Formula& index, std::size_t axis) {
        const auto [base, offset] = with_offset(index);
        const bool is_letter = is_letter_index(base) && (offset == 0 || !shape_.groups.contains(base.text));
        if (!is_letter) return find(index);
        axis_of_letter_.try_emplace(base.text, axis);
        return operation("+", {{.kind = Kind::name, .text = base.text, .variable = axis}, number(offset)});
    }

    static bool is_of_every_value(const Formula& name) { return name.parts == Formulas{named("every")}; }

    Formulas members_of(const Formula& name) {
        if (is_of_every_value(name)) return members_of(named(name.text));
        const Group& group = group_of(name);
        Formulas members;
        for (std::size_t at = 0; at < group.variables.size(); ++at) {
            const Variable& variable = shape_.variables[group.variables[at]];
            Formula member = shape_.each(group.variables[at]);
            const std::size_t keys = group.keys.empty() || name.parts.empty() ? 0 : 1;
            auto index = name.parts.begin();
            for (std::size_t axis = unwritten_axes(member.variable, name.parts.size() - keys);
                 axis < variable.axes.size() && index != name.parts.end(); ++axis)
                member.parts[axis] = index_of(*index++, variable.axes[axis]);
            if (!group.keys.empty() && index != name.parts.end()) {
                const bool chooses = std::ranges::count(group.keys, *index) > 0 || !is_letter_index(*index);
                if (const Formula& key = *index++; chooses && key != group.keys[at]) continue;
            }
            if (index != name.parts.end() && (variable.type != Type::text || index + 1 != name.parts.end()))
                throw Unknown();
            members.push_back(index == name.parts.end() ? member : letter_of(member, *index));
        }
        if (members.empty()) throw Unknown();
        return members;
    }

    Formula letter_of(const Formula& text, const Formula& index) {
        if (is_letter_index(index)) return operation("any_letter", {text});
        return operation("letter", {text, operation("+", {find(index), number(shape_.is_of_function() ? 1 : 0)})});
    }

    Formula length_of(const Formula& name) {
        const Group& group = group_of(name);
        const Variable& first = shape_.variables[group.variables[0]];
        const std::size_t depth = unwritten_axes(group.variables[0], name.parts.size()) + name.parts.size();
        // On the standard input, a text's length is meant even where its index is left out.
        const bool is_of_text = is_of_every_value(name) || (first.type == Type::text && !shape_.is_of_function());
        if (depth < first.axes.size() && !is_of_text) return shape_.axes[first.axes[depth]].count;
        if (depth == first.axes.size() && !group.keys.empty() && !is_of_text) return number(group.keys.size());
        Formula text = one_of(members_of(name));
        if (text.kind != Kind::variable) throw Unknown();
        // In Korean, one word is both the size of a list and the magnitude of a number.
        if (shape_.variables[text.variable].type == Type::text)
            text.variable = shape_.variables[text.variable].partner;
        else if (!shape_.is_of_function())
            throw Unknown();
        return text;
    }

    /// `sorted(graph[i])` is about each row, and `sorted(A[i])` about the whole list.
    void make_list(Formula& formula, std::size_t written, bool is_total) const {
        if (formula.is("any_letter")) formula = Formula(formula.parts[0]);
        if (formula.kind != Kind::variable) {
            for (Formula& part : formula.parts) make_list(part, written, is_total);
            return;
        }
        const std::size_t unwritten = unwritten_axes(formula.variable, 0);
        const std::size_t indexed = formula.parts.size() - unwritten;
        const std::size_t kept = is_total || indexed == 0 ? 0 : unwritten + (written < indexed ? written : 0);
        const auto is_fixed = [](const Formula& index) { return !is_any_position(index); };
        if (std::ranges::any_of(std::span(formula.parts).subspan(kept), is_fixed)) throw Unknown();
        formula.parts.resize(kept);
    }

    Formula of_lists(const Formula& call) {
        Formulas arguments;
        for (const Formula& argument : call.parts) {
            // The columns of a row go together, as the names of a tuple do.
            Formulas together = argument.kind == Kind::name ? members_of(argument) : Formulas{find(argument)};
            if (argument.kind == Kind::list) together = Formulas(together[0].parts);
            const Formula& name = argument.kind == Kind::list ? argument.parts[0] : argument;
            const bool counts_letters = call.is("count") && together[0].parts.size() == unwritten_axes_of(together[0]);
            for (Formula& member : together)
                if (!counts_letters)
                    make_list(member, name.kind == Kind::name && !is_of_every_value(name) ? name.parts.size() : 0,
                              call.is("total"));
            if (call.is("distinct") && together.size() > 1) together = {{Kind::list, "(", together}};
            std::ranges::move(together, std::back_inserter(arguments));
        }
        if (is_among(call.text, "sum total min max") && arguments.size() != 1) throw Unknown();
        return operation(call.is("total") ? "sum" : call.text, std::move(arguments));
    }

    std::size_t unwritten_axes_of(const Formula& member) const {
        return member.kind == Kind::variable ? unwritten_axes(member.variable, 0) : std::string::npos;
    }

    /// A letter that stands as a value, as in `P[i] < i`, is a position on the axis that it indexes.
    void place_letters(Formula& formula) const {
        if (formula.kind == Kind::variable) return;
        if (formula.kind == Kind::name && !formula.text.empty()) {
            if (!axis_of_letter_.contains(formula.text)) throw Unknown();
            formula.variable = axis_of_letter_.at(formula.text);
        }
        for (Formula& part : formula.parts) place_letters(part);
    }

    const Shape& shape_;
    std::size_t choice_;
    std::map<std::string, std::size_t> axis_of_letter_;
};

Formula with_name_changed(Formula formula, const std::string& from, const std::string& to) {
    if (formula.kind == Kind::name && formula.text == from) formula.text = to;
    for (Formula& part : formula.parts) part = with_name_changed(std::move(part), from, to);
    return formula;
}

void look_up(const Shape& shape, const Formula& condition, Formulas& found) {
    for (const auto& [plural, names] : shape.plurals) {
        if (!mentions(condition, plural)) continue;
        // "All the words are equally long" is about them together.
        if (condition.is("equal") && names.size() > 1) throw Unknown();
        for (const std::string& name : names) look_up(shape, with_name_changed(condition, plural, name), found);
        return;
    }
    for (std::size_t choice = 0, choices = 1; choice < choices; ++choice) {
        Lookup lookup(shape, choice);
        found.push_back(lookup.of(condition));
        choices = lookup.choices;
    }
}

} // namespace

std::optional<Formula> value_in(const Shape& shape, const Formula& value) {
    const auto found = conditions_in(shape, value);
    return found && found->size() == 1 ? std::optional(found->front()) : std::nullopt;
}

std::optional<Formulas> conditions_in(const Shape& shape, const Formula& condition) {
    try {
        Formulas found;
        look_up(shape, condition, found);
        return found;
    } catch (const Unknown&) {
        return std::nullopt;
    }
}

} // namespace puri::statement
