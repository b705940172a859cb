#include "code/outline.hpp"

#include "text/error.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace puri::run {
namespace {

/// In the order of Node::Kind.
constexpr std::string_view kind_names =
    "program function block branch loop statement declaration condition value variable type name callee number text "
    "truth operation assignment unary call index copy expression";

void collect(const Node& node, Node::Kind kind, std::size_t begin, std::size_t end, std::vector<const Node*>& found) {
    if (node.begin > end || node.end < begin) return;
    if (node.kind == kind && node.begin >= begin) found.push_back(&node);
    for (const Node& child : node.children) collect(child, kind, begin, end, found);
}

void put_in_order(Node& node) {
    std::ranges::sort(node.children, {}, [](const Node& child) { return std::pair(child.begin, ~child.end); });
    std::ranges::for_each(node.children, put_in_order);
}

} // namespace

bool Node::has(Kind wanted) const {
    return kind == wanted || std::ranges::any_of(children, [&](const Node& child) { return child.has(wanted); });
}

Outline::Outline(std::string source, std::string_view rows) : text_(std::move(source)), root_{.end = text_.size()} {
    for (std::size_t at = 0; (at = text_.find('\n', at) + 1) != 0;) line_starts_.push_back(at);
    const auto kinds = split_words(kind_names);
    std::vector<Node*> path{&root_};
    for (const std::string_view row : split_lines(rows)) {
        std::istringstream words{std::string(row)};
        std::size_t depth = 0;
        std::string kind;
        Node node;
        words >> depth >> kind >> node.begin >> node.end;
        if (!words || depth >= path.size()) continue;
        if (depth > most_outline_depth)
            throw Error(
                say("it is nested more than {} levels deep", "{}단계보다 깊게 중첩되어 있습니다", most_outline_depth));
        std::getline(words >> std::ws, node.type);
        path.resize(depth + 1);
        const auto named = std::ranges::find(kinds, kind);
        Node& parent = *path.back();
        if (named == kinds.end() || node.begin < parent.begin || node.end > parent.end || node.begin >= node.end)
            continue;
        node.kind = static_cast<Node::Kind>(named - kinds.begin());
        path.push_back(&parent.children.emplace_back(std::move(node)));
    }
    put_in_order(root_);
}

std::string_view Outline::text(std::size_t begin, std::size_t end) const {
    return std::string_view(text_).substr(begin, std::max(begin, end) - begin);
}

std::string_view Outline::sign_between(const Node& left, const Node& right) const {
    constexpr std::string_view around = " \t\r\n\\()";
    std::string_view sign = text(left.end, right.begin);
    sign.remove_prefix(std::min(sign.find_first_not_of(around), sign.size()));
    return sign.substr(0, sign.find_last_not_of(around) + 1);
}

std::size_t Outline::line_at(std::size_t offset) const {
    return std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin();
}

std::string_view Outline::line(std::size_t number) const {
    const bool exists = number >= 1 && number <= line_starts_.size();
    const std::string_view rest = text(exists ? line_starts_[number - 1] : text_.size(), text_.size());
    return rest.substr(0, rest.find_first_of("\r\n"));
}

std::vector<const Node*> Outline::on_line(std::size_t number, Node::Kind kind) const {
    std::vector<const Node*> found;
    const std::size_t begin = offset_of(line(number));
    collect(root_, kind, begin, begin + line(number).size(), found);
    return found;
}

std::string Outline::edited(const Node& node, std::span<const Edit> edits) const {
    std::string result;
    std::size_t done = node.begin;
    for (const Edit& edit : edits) result.append(text(std::exchange(done, edit.end), edit.begin)).append(edit.text);
    return result.append(text(done, node.end));
}

} // namespace puri::run
