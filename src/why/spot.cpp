#include "why/spot.hpp"

#include "code/code.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <ranges>

namespace puri::why {
namespace {

bool is_statement(const Node& node) {
    return node.kind == Kind::statement || node.kind == Kind::declaration || node.kind == Kind::branch ||
           node.kind == Kind::loop;
}

/// The variables that `node` declares for what follows it.
void add_variables(const Node& node, bool from_inner_blocks, std::vector<const Node*>& variables) {
    if (node.kind == Kind::variable) variables.push_back(&node);
    if (node.kind == Kind::function || (!from_inner_blocks && node.kind != Kind::declaration)) return;
    for (const Node& child : node.children) add_variables(child, from_inner_blocks, variables);
}

} // namespace

bool is_comparison(std::string_view sign) {
    return sign == "<" || sign == "<=" || sign == ">" || sign == ">=" || sign == "==" || sign == "!=" ||
           sign.ends_with("in");
}

std::vector<std::string_view> between_commas(std::string_view list) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; at < list.size(); at += parts.back().size() + 1)
        parts.push_back(list.substr(at, list.find(',', at) - at));
    return parts;
}

std::string_view Spot::sign_of(const Node& operation) const {
    const bool has_sign = operation.kind == Kind::operation || operation.kind == Kind::assignment;
    const auto& sides = operation.children;
    return has_sign && sides.size() >= 2 ? outline.sign_between(sides[0], sides[1]) : "";
}

bool Spot::is_assigned_to() const {
    const std::string_view around = outline.text(parent());
    if (parent().kind == Kind::unary) return contains(around, "++") || contains(around, "--") || around[0] == '&';
    // As in `cin >> n`.
    if (parent().kind == Kind::expression && &node() != &parent().children.front())
        return outline.sign_between(*(&node() - 1), node()) == ">>";
    return parent().kind == Kind::assignment && &node() == &parent().children.front();
}

bool Spot::is_operand() const {
    return parent().kind == Kind::unary || (parent().kind == Kind::operation && !is_comparison(sign_of(parent())));
}

bool Spot::is_in_loop_header() const {
    for (const Node* around : path | std::views::reverse)
        if (around->kind == Kind::loop || around->kind == Kind::statement || around->kind == Kind::branch ||
            around->kind == Kind::block)
            return around->kind == Kind::loop;
    return false;
}

bool Spot::is_array_size() const {
    const auto is_array = [](const Node* around) {
        return around->kind == Kind::variable && around->type.starts_with("array");
    };
    return std::ranges::any_of(path, is_array) && parent().kind != Kind::expression;
}

std::size_t Spot::statement_line() const {
    const bool in_function = std::ranges::count(path, Kind::block, &Node::kind) > 0;
    for (const Node* around : path | std::views::reverse)
        if (is_statement(*around) && (in_function || spelling.is_indented)) return outline.line_at(around->begin);
    return 0;
}

std::vector<std::string_view> Spot::names_like(const Node& like) const {
    constexpr std::size_t most_names = 14;
    std::vector<const Node*> variables;
    for (const Node* around : path)
        for (const Node& child : around->children)
            if (child.end <= node().begin || spelling.has_function_scope)
                add_variables(child, spelling.has_function_scope, variables);
    std::ranges::sort(variables, {}, [&](const Node* variable) {
        return variable->begin <= node().begin ? node().begin - variable->begin : variable->begin;
    });
    std::vector<std::string_view> names;
    for (const Node* variable : variables) {
        std::string_view name = outline.text(*variable);
        std::size_t length = 0;
        while (length < name.size() && run::is_word(name.substr(length))) ++length;
        name = name.substr(0, length);
        const bool fits = like.may_be_number() ? variable->may_be_number() : variable->type == like.type;
        if (fits && !name.empty() && name != "_" && name != outline.text(like) && names.size() < most_names &&
            std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

void Spot::propose(std::string_view part, std::string text, double cost) const {
    const std::size_t begin = outline.offset_of(part);
    if (part == text || contains(part, '\n') || contains(text, '\n')) return;
    proposals.push_back(
        {{begin, begin + part.size(), std::move(text)}, outline.line_at(begin), statement_line(), cost});
}

} // namespace puri::why
