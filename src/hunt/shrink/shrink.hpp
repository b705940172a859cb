#pragma once

#include "hunt/confirm/confirm.hpp"

namespace puri::hunt {

struct Shrunk {
    Counterexample counterexample;
    std::vector<Trial> failures; ///< Some short ones that were met on the way.
};

/// The smallest input found that fails as `found` does, confirmed by fresh processes unless an interrupt came first.
/// Without a spec, the format is inferred from `examples` of valid inputs.
Shrunk shrink(Worker& worker, const Terms& terms, const Counterexample& found, std::vector<std::string> examples);

} // namespace puri::hunt
