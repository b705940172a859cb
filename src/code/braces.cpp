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

/// Whether it may be put into braces of its own.
bool declares_nothing(const Node& node) {
    return node.is_statement() && node.kind != Kind::declaration;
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
        declares_nothing(node) || node.kind == Kind::block || node.kind == Kind::value || is_variable_condition(node);
    return is_site ? &node : nullptr;
}

/// The edits of `change` that replace something, by their sites. Nothing if one has no site.
std::optional<std::map<const Node*, Change>> by_site(const Node& root, const Change& change) {
    std::map<const Node*, Change> sites;
    const Node* last = nullptr;
    for (const Edit& edit : change) {
        if (edit.begin == edit.end) continue;
        const Node* site = last != nullptr && edit.end <= last->end ? last : site_of(root, edit);
        if (site == nullptr) return std::nullopt;
        // An outer site takes over the edits of those within it.
        Change& own = sites[site];
        std::erase_if(sites, [&](const auto& inner) {
            const bool is_within = inner.first != site && inner.first->begin >= site->begin;
            if (is_within) own.insert(own.end(), inner.second.begin(), inner.second.end());
            return is_within;
        });
        own.push_back(edit);
        std::ranges::sort(own);
        last = site;
    }
    return sites;
}

/// The comment by which a compiler's error is traced to a change. 0 ends it.
std::string mark_of(std::size_t number) {
    return fmt::format("\n/*puri edit {}*/ ", number);
}

std::vector<std::size_t> changes_by_line(std::string_view text) {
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
    if (declares_nothing(node)) return fmt::format("{{ {}; {} }}", mark, text);
    if (node.kind == Kind::declaration && parent.kind == Kind::block) return fmt::format("{}; {}", mark, text);
    // After `mark && (x = next()) > 0`, Java would not know that x has a value.
    if (is_variable_condition(node) && parent.kind == Kind::loop)
        return node.has(Kind::assignment) ? fmt::format("{0} ? !!({1}) : !!({1})", mark, text)
                                          : fmt::format("{} && ({})", mark, text);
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

/// What goes before `site`, so that an edited copy of it runs instead while that change is on. Empty if none can.
std::string BracedDialect::choice(const Outline& outline, const Node& site, const Change& edits,
                                  std::size_t number) const {
    std::string edited = outline.edited(site, edits);
    const std::string other = alternative(site, outline.text(site), edited.empty() ? ";" : std::move(edited));
    const std::string_view pattern = site.kind == Kind::condition ? "{}{}puri_on({}) ? !!({}) :"
                                     : site.kind == Kind::value   ? "{}{}puri_on({}) ? ({}) :"
                                                                  : "{}if ({}puri_on({})) {{ {} }} else";
    return other.empty() ? "" : fmt::format(fmt::runtime(pattern), mark_of(number), library_, number, other);
}

Switched BracedDialect::switched(const Outline& outline, std::span<const Change* const> changes) const {
    Switched result;
    std::map<const Node*, std::string> choices;
    std::map<std::size_t, std::string> insertions; // By offset.
    std::size_t copied = 0;
    for (std::size_t number = 1; number <= changes.size() && copied < most_copied_bytes_; ++number) {
        const Change* change = changes[number - 1];
        const auto sites = change != nullptr ? by_site(outline.root(), *change) : std::nullopt;
        if (!sites) continue;
        std::map<const Node*, std::string> own;
        std::size_t bytes = 0;
        for (const auto& [site, edits] : *sites) bytes += (own[site] = choice(outline, *site, edits, number)).size();
        // One copy of a long block would take the room of hundreds of other changes.
        if (20 * bytes > most_copied_bytes_ - copied + 2000 ||
            std::ranges::any_of(own, [](const auto& each) { return each.second.empty(); }))
            continue;
        copied += bytes;
        for (const auto& [site, text] : own) {
            choices[site] += text;
            result.held[number].emplace_back(site->begin, site->end);
        }
        for (const auto& [begin, end, text] : *change) {
            if (begin != end) continue;
            insertions[begin] += fmt::format("{}if ({}puri_on({})) {{ {} }}", mark_of(number), library_, number, text);
            result.held[number].emplace_back(begin, end);
            copied += text.size() + mark_of(number).size();
        }
    }
    const auto take_insertions = [&](std::size_t offset) {
        const auto taken = insertions.extract(offset);
        return taken ? taken.mapped() + mark_of(0) : "";
    };
    const auto rewrite = [&](const Node& node, const Node& parent, std::string text) {
        if (const auto found = choices.find(&node); found != choices.end()) {
            const std::string_view pattern = node.kind == Kind::condition ? "({}{}!!({}))"
                                             : node.kind == Kind::value   ? "({}{}({}))"
                                                                          : "{{ {}{}{} }}";
            text = fmt::format(fmt::runtime(pattern), found->second, mark_of(0), text);
        }
        if (node.is_statement() && parent.kind == Kind::block)
            text = take_insertions(node.begin) + text + take_insertions(node.end);
        return with_library(outline, node, parent, std::move(text));
    };
    result.text = rewritten(outline, outline.root(), outline.root(), rewrite);
    result.change_on_line = changes_by_line(result.text);
    return result;
}

} // namespace puri::run
