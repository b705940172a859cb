#include "code/braces.hpp"

#include "text/parts.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <map>

namespace puri::run {
namespace {

using Kind = Node::Kind;
using Rewrite = std::function<std::string(const Node& node, const Node& parent, std::string text)>;

/// Copied code up to this size compiles in a second or two, and stays under compilers' limits on one function's size.
constexpr std::size_t most_copied_bytes = 30'000;

/// The text of `node`, with `rewrite` applied to each node from the leaves up.
std::string rewritten(const Outline& outline, const Node& node, const Node& parent, const Rewrite& rewrite) {
    std::string text;
    std::size_t done = node.begin;
    for (const Node& child : node.children) {
        if (child.begin < done) continue;
        text.append(outline.text(done, child.begin)).append(rewritten(outline, child, node, rewrite));
        done = child.end;
    }
    return rewrite(node, parent, text.append(outline.text(done, node.end)));
}

bool is_statement(const Node& node) {
    return node.kind == Kind::statement || node.kind == Kind::branch || node.kind == Kind::loop;
}

/// Whether a condition can vary. A constant one must stay as it is: a compiler may rely on `while (true)` never ending.
bool is_variable_condition(const Node& node) {
    return node.kind == Kind::condition && (node.has(Kind::name) || node.has(Kind::call));
}

/// The smallest node around an edit that can be switched for an edited copy at run time.
const Node* site_of(const Node& node, const Edit& edit) {
    const auto child = std::ranges::find_if(
        node.children, [&](const Node& each) { return each.begin <= edit.begin && edit.end <= each.end; });
    if (const Node* inner = child == node.children.end() ? nullptr : site_of(*child, edit)) return inner;
    const bool is_site =
        is_statement(node) || node.kind == Kind::block || node.kind == Kind::value || is_variable_condition(node);
    return is_site ? &node : nullptr;
}

std::vector<std::size_t> edits_by_line(std::string_view text) {
    std::vector<std::size_t> edits{0};
    for (const std::string_view line : split_lines(text)) {
        std::size_t edit = edits.back();
        const std::string_view mark = between(line, "/*puri edit ", "*/");
        std::from_chars(mark.begin(), mark.end(), edit);
        edits.push_back(edit);
    }
    return edits;
}

} // namespace

std::string BracedDialect::marked(const Outline& outline, const Node& node, const Node& parent,
                                  std::string text) const {
    const std::string mark = fmt::format("{}puri_at({})", library_, outline.line_at(node.begin));
    if (is_statement(node)) return fmt::format("{{ {}; {} }}", mark, text);
    if (node.kind == Kind::declaration && parent.kind == Kind::block) return fmt::format("{}; {}", mark, text);
    if (is_variable_condition(node) && parent.kind == Kind::loop) return fmt::format("{} && ({})", mark, text);
    return node.kind == Kind::block && parent.kind == Kind::function ? counting_depth(text) : text;
}

std::string BracedDialect::watched(const Outline& outline, const Node& node, const Node& parent,
                                   std::string text) const {
    if (parent.children.size() != 2 || &node != &parent.children[1] || !node.is_integer()) return text;
    const Node& first = parent.children[0];
    const std::string_view sign = outline.sign_between(first, node);
    if (sign == "/" || sign == "%" || sign == "/=" || sign == "%=")
        return fmt::format("{}puri_divisor({}, {}, {})", library_, node.begin, node.end, text);
    // The list is evaluated a second time.
    const bool is_steady = !first.has(Kind::call) && !first.has(Kind::assignment) && !first.has(Kind::unary);
    const std::string length = parent.kind == Kind::index && is_steady ? length_of(first, outline.text(first)) : "";
    if (length.empty()) return text;
    return fmt::format("{}puri_index({}, {}, {}, {})", library_, parent.begin, parent.end, text, length);
}

std::string BracedDialect::traced(const Outline& outline, std::size_t watched_line) const {
    const auto rewrite = [&](const Node& node, const Node& parent, std::string text) {
        if (outline.line_at(node.begin) == watched_line) text = watched(outline, node, parent, std::move(text));
        return with_library(outline, node, parent, marked(outline, node, parent, std::move(text)));
    };
    return rewritten(outline, outline.root(), outline.root(), rewrite);
}

Switched BracedDialect::switched(const Outline& outline, std::span<const Edit* const> edits) const {
    Switched result;
    std::map<const Node*, std::string> choices;
    std::size_t copied = 0;
    for (std::size_t number = 1; number <= edits.size(); ++number) {
        const Node* site = edits[number - 1] != nullptr ? site_of(outline.root(), *edits[number - 1]) : nullptr;
        if (site == nullptr || copied + site->end - site->begin > most_copied_bytes) continue;
        const std::string other = alternative(*site, outline.text(*site), outline.edited(*site, *edits[number - 1]));
        if (other.empty()) continue;
        copied += site->end - site->begin + 20;
        const std::string_view pattern = site->kind == Kind::condition ? "{} ? !!({}) :"
                                         : site->kind == Kind::value   ? "{} ? ({}) :"
                                                                       : "if ({}) {{ {} }} else";
        choices[site] +=
            fmt::format("\n/*puri edit {}*/ ", number) +
            fmt::format(fmt::runtime(pattern), fmt::format("{}puri_edit() == {}", library_, number), other);
        result.held.push_back(number);
    }
    const auto rewrite = [&](const Node& node, const Node& parent, std::string text) {
        if (const auto choice = choices.find(&node); choice != choices.end()) {
            const std::string_view pattern = node.kind == Kind::condition ? "({}\n/*puri edit 0*/ !!({}))"
                                             : node.kind == Kind::value   ? "({}\n/*puri edit 0*/ ({}))"
                                                                          : "{{ {}\n/*puri edit 0*/ {} }}";
            text = fmt::format(fmt::runtime(pattern), choice->second, text);
        }
        return with_library(outline, node, parent, std::move(text));
    };
    result.text = rewritten(outline, outline.root(), outline.root(), rewrite);
    result.edit_on_line = edits_by_line(result.text);
    return result;
}

} // namespace puri::run
