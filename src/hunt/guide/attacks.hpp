#pragma once

#include "hunt/search/sources.hpp"

namespace puri::hunt {

/// The attacks that fit the format, each in all its variants. Those that the solution's words invite come first.
/// Keys collide only where the problem is not a site's page: those sites accept the language's own hash table.
std::vector<spec::Recipe> attacks_on(const run::Program& solution, const format::InputFormat& format);

/// What to know about a failure on the input of an attack.
std::optional<Note> about(spec::Attack attack, Verdict verdict);

class AttackingInputs final : public InputSource {
public:
    explicit AttackingInputs(const Setup& setup) : InputSource(setup, InputKind::largest) {}
    Order next() override;
    std::size_t available() const override { return std::min<std::size_t>(setup_.attacks.size() - index_, 2); }
};

} // namespace puri::hunt
