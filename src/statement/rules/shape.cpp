#include "statement/rules/shape.hpp"

#include <set>

namespace puri::statement {

std::size_t Shape::add(const std::string& name, Variable::Type type, std::vector<std::size_t> its_axes) {
    const std::size_t added = variables.size();
    variables.push_back({item_names.take(name), type, std::move(its_axes)});
    if (type == Variable::Type::text) make_text(added);
    return added;
}

std::size_t Shape::add(Axis axis) {
    axes.push_back(std::move(axis));
    return axes.size() - 1;
}

void Shape::make_text(std::size_t variable) {
    if (variables[variable].partner != 0) return;
    variables[variable].type = Variable::Type::text;
    variables[variable].partner = variables.size();
    variables.push_back({variables[variable].item, Variable::Type::length, variables[variable].axes, variable});
}

Formula Shape::each(std::size_t variable) const {
    Formula all{.kind = Formula::Kind::variable, .variable = variable};
    for (const std::size_t axis : variables[variable].axes)
        all.parts.push_back({.kind = Formula::Kind::name, .variable = axis});
    return all;
}

Names Shape::names() const {
    Names all;
    for (const auto& [name, group] : groups) all.insert(name);
    for (const auto& [name, members] : plurals) all.insert(name);
    return all;
}

bool is_each(const Shape& shape, const Formula& formula) {
    std::set<std::string> letters;
    const auto is_new_letter = [&](const Formula& index) {
        return is_any_position(index) && (index.text.empty() || letters.insert(index.text).second);
    };
    return formula.kind == Formula::Kind::variable &&
           formula.parts.size() == shape.variables[formula.variable].axes.size() &&
           std::ranges::all_of(formula.parts, is_new_letter);
}

bool mentions(const Formula& formula, std::size_t variable) {
    return formula.has(
        [&](const Formula& part) { return part.kind == Formula::Kind::variable && part.variable == variable; });
}

} // namespace puri::statement
