#pragma once

#include "spec/spec.hpp"
#include "text/note.hpp"

namespace puri::spec {

/// A hint for each condition that goes through a list element by element, where one word may say the same.
Notes quicker_ways(const Spec& spec);

} // namespace puri::spec
