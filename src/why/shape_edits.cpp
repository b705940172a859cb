// The edits that add, drop or move a part of a line.

#include "text/words.hpp"
#include "why/spot.hpp"

#include <algorithm>

namespace puri::why {
namespace {

void exchange(const Spot& spot, const Node& first, const Node& second, double cost) {
    const run::Outline& outline = spot.outline;
    spot.propose(
        outline.text(first.begin, second.end),
        fmt::format("{}{}{}", outline.text(second), outline.text(first.end, second.begin), outline.text(first)), cost);
}

void drop_or_exchange_operands(const Spot& spot) {
    const Node& node = spot.node();
    for (std::size_t i = 1; i < node.children.size(); ++i) {
        const std::string_view sign = spot.outline.sign_between(node.children[i - 1], node.children[i]);
        const std::size_t at = spot.outline.offset_of(sign);
        const bool drops_one = (sign == "+" || sign == "-") && spot.outline.text(node.children[i]) == "1";
        if (sign.empty() || (is_comparison(sign) && node.children.size() == 2)) continue;
        spot.propose(std::string(trimmed(spot.outline.text(node.begin, at))), drops_one ? 1.3 : 2.8);
        spot.propose(std::string(trimmed(spot.outline.text(at + sign.size(), node.end))), 2.9);
        if (sign == "-" || sign == "%" || sign == "**" || sign.starts_with('/'))
            exchange(spot, node.children[i - 1], node.children[i], 2.4);
    }
}

/// Brackets may be missing: `a + b / c` for `(a + b) / c`, or `a / b * c` for `a / (b * c)`.
void regroup(const Spot& spot) {
    const Node& node = spot.node();
    const std::string_view own = spot.sign_of(node);
    for (const Node& inner : node.children) {
        const std::string_view sign = spot.sign_of(inner);
        const bool is_first = inner.begin == node.begin;
        const bool is_bare = inner.kind == Kind::operation && (is_first || inner.end == node.end);
        if (!is_bare || node.children.size() != 2 || is_comparison(own) || is_comparison(sign) ||
            (own == sign && own != "-" && own != "/"))
            continue;
        const std::size_t at = spot.outline.offset_of(sign);
        const std::string_view left = trimmed(spot.outline.text(node.begin, at));
        const std::string_view right = trimmed(spot.outline.text(at + sign.size(), node.end));
        spot.propose(spelled(is_first ? "{} {} ({})" : "({}) {} {}", left, sign, right), 2.5);
    }
}

void rearrange_operation(const Spot& spot) {
    const Node& node = spot.node();
    drop_or_exchange_operands(spot);
    regroup(spot);
    // Java's `==` tells whether two objects are one, and not whether they are alike.
    const std::string_view sign = spot.sign_of(node);
    if ((sign == "==" || sign == "!=") && !spot.spelling.alike.empty() && !node.children[0].may_be_number())
        spot.propose((sign == "==" ? "" : "!") + spelled(spot.spelling.alike, spot.outline.text(node.children[0]),
                                                         spot.outline.text(node.children[1])),
                     1.2);
    // A quotient may have to keep its fraction, or be rounded up.
    if (sign == "/" && node.is_integer() && spot.parent().kind != Kind::index)
        spot.propose(fmt::format("1.0 * {}", spot.text()), 2.4);
    if (spot.sign_of(node) == spot.spelling.quotient && node.children.size() == 2 && node.type != "real") {
        const std::size_t at = spot.outline.offset_of(spot.sign_of(node));
        const std::string_view divisor = trimmed(spot.outline.text(at + spot.sign_of(node).size(), node.end));
        spot.propose(fmt::format("({} + {} - 1) {} {}", trimmed(spot.outline.text(node.begin, at)), divisor,
                                 spot.spelling.quotient, divisor),
                     2.4);
    }
}

/// Two values may be read, or written, in the wrong order.
void rearrange_stream(const Spot& spot) {
    const auto& parts = spot.node().children;
    if (parts.size() != 2 || parts[0].kind != Kind::expression || parts[0].children.size() != 2) return;
    const std::string_view sign = spot.outline.sign_between(parts[0], parts[1]);
    if (sign == ">>" || sign == "<<") exchange(spot, parts[0].children[1], parts[1], 2.2);
    if (sign == "<<") spot.propose(std::string(spot.outline.text(parts[0])), 3);
}

/// The last index may be one too many, or pick one of two where the better is meant.
void rearrange_index(const Spot& spot) {
    const Node& list = spot.node().children[0];
    const Node& index = spot.node().children[1];
    if (list.kind == Kind::index && list.children.size() == 2) exchange(spot, list.children[1], index, 2);
    if (spot.spelling.is_indented && !index.has(Kind::name)) spot.propose(std::string(spot.outline.text(list)), 3);
    const std::string_view number = spot.outline.text(index);
    if ((number != "0" && number != "1") || spot.is_assigned_to() || !spot.node().may_be_number()) return;
    for (const std::string_view pattern : {spot.spelling.larger, spot.spelling.smaller})
        spot.propose(
            spelled(pattern, spelled("{}[0]", spot.outline.text(list)), spelled("{}[1]", spot.outline.text(list))),
            3.4);
}

void rearrange_call(const Spot& spot) {
    const auto& parts = spot.node().children;
    const auto callee = std::ranges::find(parts, Kind::callee, &Node::kind);
    if (callee == parts.end()) return;
    const std::span arguments(callee + 1, parts.end());
    for (const run::Swap& option : spot.spelling.options)
        if (option.word == spot.outline.text(*callee))
            spot.propose(spot.text().substr(spot.text().size() - 1),
                         fmt::format("{}{})", arguments.empty() ? "" : ", ", option.others), option.cost);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments.size() <= 2 && arguments[i].may_be_number() == spot.node().may_be_number())
            spot.propose(spelled(spot.is_operand() ? "({})" : "{}", spot.outline.text(arguments[i])), 3);
        if (i > 0) exchange(spot, arguments[i - 1], arguments[i], 2.2);
        if (arguments.size() == 1 && spot.spelling.has_optional_arguments)
            spot.propose(spot.outline.text(arguments[i]), "", 3.2);
        if (i > 0 && (arguments.size() > 2 || spot.spelling.has_optional_arguments))
            spot.propose(spot.outline.text(arguments[i - 1].end, arguments[i].end), "", 3.2);
    }
}

} // namespace

void wrap(const Spot& spot) {
    const Node& node = spot.node();
    const std::string_view sign = spot.sign_of(node);
    const bool is_value =
        node.kind == Kind::name || node.kind == Kind::call || node.kind == Kind::index || node.kind == Kind::operation;
    if (!is_value || spot.is_assigned_to() || spot.is_array_size()) return;
    if (node.type == "int" && (sign == "*" || sign == "<<" || sign == "+") && !spot.spelling.widened.empty())
        spot.propose(spelled(spot.spelling.widened, spot.text()), (sign == "+" ? 1.6 : 1.3) + spot.toll_for_room());
    const bool is_base = spot.parent().kind == Kind::index && &node == &spot.parent().children.front();
    if (is_base || (spot.parent().kind == Kind::statement && spot.parent().begin == node.begin)) return;
    for (const run::Wrapping& wrapping : spot.spelling.wrappings)
        if (wrapping.of_lists ? node.type == "list" : node.may_be_number() && (!spot.is_operand() || sign == "-"))
            spot.propose(spelled(wrapping.pattern, spot.text()), wrapping.cost - (sign == "-" ? 0.8 : 0));
    if (!node.may_be_number()) return;
    if (sign == "-") spot.propose(spelled(spot.spelling.larger, node.type == "long" ? "0LL" : "0", spot.text()), 2.8);
    if (spot.is_operand() || sign == "%" || (spot.parent().kind == Kind::index && sign.empty())) return;
    for (const std::string_view modulus : spot.moduli)
        spot.propose(spelled(sign.empty() ? "{} % {}" : "({}) % {}", spot.text(), modulus), 2.1);
}

void rearrange(const Spot& spot) {
    const Node& node = spot.node();
    const auto& parts = node.children;
    if (node.kind == Kind::operation) rearrange_operation(spot);
    if (node.kind == Kind::expression) rearrange_stream(spot);
    if (node.kind == Kind::call) rearrange_call(spot);
    if (node.kind == Kind::unary && parts.size() == 1 && parts[0].begin > node.begin)
        spot.propose(std::string(spot.outline.text(parts[0])), 2.5);
    if (node.kind == Kind::index && parts.size() == 2) rearrange_index(spot);
    for (std::size_t i = 1; i < parts.size() && node.kind == Kind::expression && node.type == "list"; ++i)
        exchange(spot, parts[i - 1], parts[i], 2.8);
}

void change_statement(const Spot& spot) {
    const Node& node = spot.node();
    const run::Spelling& spelling = spot.spelling;
    if (node.kind == Kind::statement && spot.text().starts_with("cout <<") && spot.text().ends_with(';'))
        for (const char* ending : {" << '\\n';", " << ' ';"})
            spot.propose(spot.text().substr(spot.text().size() - 1), ending, 2.4);
    if (node.kind == Kind::condition) {
        spot.propose(spelled(spelling.negation, spot.text()), 3.3);
        spot.propose(std::string(spelling.never), 3.6);
        spot.propose(spelled(spelling.negation, spelling.never), 4);
    }
    if (spot.sign_of(node) == "=" && node.children.size() == 2 && node.children[0].may_be_number()) {
        const std::string_view target = spot.outline.text(node.children[0]);
        const std::string_view value = spot.outline.text(node.children[1]);
        for (const std::string_view pattern : {spelling.larger, spelling.smaller})
            spot.propose(value, spelled(pattern, target, value), 2.1);
    }
    const bool is_unset =
        node.kind == Kind::variable && node.children.empty() && spot.parent().kind == Kind::declaration;
    if (is_unset && node.may_be_number() && spelling.has_unset_variables && !contains(spot.text(), '=')) {
        spot.propose(fmt::format("{} = 0", spot.text()), 2);
        for (const std::string_view value : between_commas(spelling.infinities))
            spot.propose(fmt::format("{} = {}", spot.text(), value), 2.8);
    }
}

} // namespace puri::why
