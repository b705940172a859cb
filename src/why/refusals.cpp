#include "why/refusals.hpp"

#include "languages/error_text.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace puri::why {
namespace {

/// The outermost, or null.
const run::Node* function_around(const run::Node& node, std::size_t offset) {
    if (node.kind == run::Node::Kind::function) return &node;
    for (const run::Node& child : node.children)
        if (child.begin <= offset && offset < child.end) return function_around(child, offset);
    return nullptr;
}

} // namespace

bool drop_refused(std::vector<const run::Change*>& changes, const run::Switched& switched, const run::Outline& outline,
                  std::string_view log, std::string_view file) {
    const std::vector<std::size_t>& on_line = switched.change_on_line;
    const auto line_of = [&](std::string_view row) {
        return std::min(run::first_line_in(row, file).value_or(0), on_line.size() - 1);
    };
    // A bad edit in a declaration can take the names after it along, and with them every line that uses those.
    const auto lacks_name = [](std::string_view row) { return contains(row, "was not declared"); };
    auto rows = split_lines(log);
    std::erase_if(rows, [&](std::string_view row) {
        return (!contains(row, "error") && !contains(row, "required from")) || line_of(row) == 0;
    });
    const bool lost_names =
        std::ranges::any_of(rows, [&](std::string_view row) { return lacks_name(row) && on_line[line_of(row)] == 0; });
    bool dropped = false;
    for (const std::string_view row : rows)
        if (const std::size_t number = on_line[line_of(row)]; number > 0 && !(lost_names && lacks_name(row)))
            dropped |= std::exchange(changes[number - 1], nullptr) != nullptr;
    if (dropped) return true;

    std::set<const run::Node*> functions;
    for (const std::string_view row : rows) {
        std::size_t above = line_of(row);
        while (above > 0 && on_line[above] == 0) --above;
        if (above > 0)
            functions.insert(function_around(outline.root(), switched.held.at(on_line[above]).front().first));
    }
    const auto is_in_one = [&](const run::Edit& edit) {
        return functions.contains(function_around(outline.root(), edit.begin));
    };
    for (const run::Change*& change : changes)
        if (change != nullptr && std::ranges::any_of(*change, is_in_one)) change = nullptr, dropped = true;
    return dropped;
}

} // namespace puri::why
