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
    // An `else` must stay right after the branch that it belongs to.
    return is_site && (edit.begin > node.begin || !edit.text.starts_with("else ")) ? &node : nullptr;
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

bool is_expression(const Node& site) {
    return site.kind == Kind::condition || site.kind == Kind::value;
}

std::string enclosed(const Node& site, std::string_view text) {
    if (!is_expression(site)) return fmt::format("{{ {} }}", text);
    return fmt::format("{}({})", site.kind == Kind::condition ? "!!" : "", text);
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

/// One of `choices`, by the number that was picked at the place. A chain of tests would be slow to run, and GCC's time
/// to compile one grows as the square of its length.
std::string BracedDialect::one_of(std::span<const Choice> choices, std::size_t place, bool is_expression) const {
    if (choices.size() == 1) return mark_of(choices[0].number) + choices[0].text + mark_of(0);
    const std::size_t half = choices.size() / 2;
    return fmt::format(fmt::runtime(is_expression ? "({}puri_picked({}) < {} ? {} : {})"
                                                  : "{{ if ({}puri_picked({}) < {}) {} else {} }}"),
                       library_, place, choices[half].number, one_of(choices.first(half), place, is_expression),
                       one_of(choices.subspan(half), place, is_expression));
}

/// Code that runs the choice whose change is on, and else `usual`. Each such place in a program has its own number.
std::string BracedDialect::fork(std::span<const Choice> choices, std::string_view usual, std::size_t place,
                                bool is_expression) const {
    std::string numbers;
    for (const Choice& each : choices) numbers += fmt::format(" {}", each.number);
    return fmt::format(fmt::runtime(is_expression ? R"(({}puri_pick({}, "{} ") ? {} : {}))"
                                                  : R"({{ if ({}puri_pick({}, "{} ")) {} else {} }})"),
                       library_, place, numbers, one_of(choices, place, is_expression), usual);
}

Switched BracedDialect::switched(const Outline& outline, std::span<const Change* const> changes) const {
    constexpr std::size_t bytes_around = 45; // A choice costs about as much as this much code would.
    Switched result;
    std::map<const Node*, std::vector<Choice>> choices;
    std::map<std::size_t, std::vector<Choice>> insertions; // By offset.
    std::size_t copied = 0;
    for (std::size_t number = 1; number <= changes.size() && copied < most_copied_bytes_; ++number) {
        const Change* change = changes[number - 1];
        const auto sites = change != nullptr ? by_site(outline.root(), *change) : std::nullopt;
        if (!sites) continue;
        std::map<const Node*, std::string> own;
        std::size_t bytes = 0;
        for (const auto& [site, edits] : *sites) {
            const std::string edited = outline.edited(*site, edits);
            own[site] = alternative(*site, outline.text(*site), edited.empty() ? ";" : edited);
            bytes += own[site].size() + bytes_around;
        }
        // One copy of a long block would take the room of hundreds of other changes.
        if (20 * bytes > most_copied_bytes_ - copied + 2000 ||
            std::ranges::any_of(own, [](const auto& each) { return each.second.empty(); }))
            continue;
        copied += bytes;
        for (const auto& [site, text] : own) {
            choices[site].push_back({number, enclosed(*site, text)});
            result.held[number].emplace_back(site->begin, site->end);
        }
        for (const auto& [begin, end, text] : *change) {
            if (begin != end) continue;
            insertions[begin].push_back({number, fmt::format("{{ {} }}", text)});
            result.held[number].emplace_back(begin, end);
            copied += text.size() + bytes_around;
        }
    }
    std::size_t places = 0;
    const auto take_insertions = [&](std::size_t offset) {
        const auto taken = insertions.extract(offset);
        return taken ? fork(taken.mapped(), "{}", places++, false) : "";
    };
    const auto rewrite = [&](const Node& node, const Node& parent, std::string text) {
        if (const auto found = choices.find(&node); found != choices.end())
            text = fork(found->second, enclosed(node, text), places++, is_expression(node));
        if (node.is_statement() && parent.kind == Kind::block)
            text = take_insertions(node.begin) + text + take_insertions(node.end);
        return with_library(outline, node, parent, std::move(text));
    };
    result.text = rewritten(outline, outline.root(), outline.root(), rewrite);
    result.change_on_line = changes_by_line(result.text);
    return result;
}

} // namespace puri::run
