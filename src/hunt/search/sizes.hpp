#pragma once

#include "hunt/search/findings.hpp"

namespace puri::hunt {

/// How the inputs that have run compare with what the format allows, where the spec has made none of them.
/// A warning unless they are known to come near, or are large in any case.
std::optional<Note> sizes_of_given_inputs(Worker& worker, const Findings& found);

} // namespace puri::hunt
