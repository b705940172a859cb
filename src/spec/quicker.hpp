#pragma once

#include "notes/note.hpp"
#include "spec/spec.hpp"

namespace puri::spec {

/// A hint for each condition that goes through a list element by element, where one word may say the same.
Notes quicker_ways(const Spec& spec);

} // namespace puri::spec
