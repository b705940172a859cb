#pragma once

#include "hunt/search/findings.hpp"

namespace puri::hunt {

/// A warning if the inputs that have run stay far below those that were dropped or, where the spec made none, below
/// what the format allows. Also if they are short, and nothing tells what it allows.
std::optional<Note> about_sizes(const Worker& worker, const Findings& found);

} // namespace puri::hunt
