#pragma once

#include "hunt/confirm/confirm.hpp"

namespace puri::hunt {

struct Shrunk {
    Counterexample counterexample;
    std::vector<Trial> failures; ///< Some short ones that were met on the way.
    bool cut_short = false;      ///< Time ran out before the passes did.
};

/// The smallest input found that fails as `found` does, confirmed by fresh processes.
/// Without a spec, the format is inferred from `examples` of valid inputs.
Shrunk shrink(const Worker& worker, const Terms& terms, const Counterexample& found, std::vector<std::string> examples);

/// The failures met while shrinking, and those that a second of small inputs adds. Needs a spec.
std::vector<Trial> other_failures(const Worker& worker, const Terms& terms, const Shrunk& shrunk);

} // namespace puri::hunt
