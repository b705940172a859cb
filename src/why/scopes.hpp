#pragma once

#include "code/outline.hpp"

#include <map>

namespace puri::why {

/// Where each variable of a source is known, in a language whose variables end with their blocks.
class Scopes {
public:
    explicit Scopes(const run::Outline& outline) { add(outline, outline.root(), outline.root()); }

    /// False if it uses a variable that is not known at its place.
    bool allows(const run::Edit& edit) const;

private:
    struct Stretch {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    void add(const run::Outline& outline, const run::Node& node, const run::Node& scope);

    std::map<std::string_view, std::vector<Stretch>> known_;
};

/// The names in a piece of code, but for those of members.
std::vector<std::string> names_in(std::string_view code);

} // namespace puri::why
