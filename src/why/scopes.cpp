#include "why/scopes.hpp"

#include "code/code.hpp"
#include "why/spot.hpp"

#include <algorithm>

namespace puri::why {

/// A use shows that a variable is known too: the outline lacks some declarations, such as those that a macro makes.
void Scopes::add(const run::Outline& outline, const Node& node, const Node& scope) {
    if (node.kind == Kind::variable || node.kind == Kind::name) {
        std::vector<Stretch>& stretches = known_[first_word(outline.text(node))];
        const Stretch stretch{node.kind == Kind::variable ? node.end : node.begin, scope.end};
        if (stretches.empty() || stretch.end > stretches.back().end) stretches.push_back(stretch);
    }
    const bool is_scope =
        node.kind == Kind::function || node.kind == Kind::block || node.kind == Kind::loop || node.kind == Kind::branch;
    for (const Node& child : node.children) add(outline, child, is_scope ? node : scope);
}

bool Scopes::allows(const run::Edit& edit) const {
    const auto holds_it = [&](const Stretch& stretch) { return stretch.begin <= edit.end && edit.begin < stretch.end; };
    return std::ranges::all_of(names_in(edit.text), [&](const std::string& name) {
        const auto found = known_.find(name);
        return found == known_.end() || std::ranges::any_of(found->second, holds_it);
    });
}

std::vector<std::string> names_in(std::string_view code) {
    const run::Code read(std::string(code), {});
    std::vector<std::string> names;
    for (const std::string_view token : read.tokens()) {
        const std::string_view before = std::string_view(read.bare()).substr(0, read.offset_of(token));
        if (run::is_word(token) && !before.ends_with('.') && !before.ends_with("->")) names.emplace_back(token);
    }
    return names;
}

} // namespace puri::why
