#pragma once

#include "steps/walkthrough.hpp"

namespace puri::steps {

/// The first step of `own` at which `edited` does something else. The lines of both must have the same numbers.
std::optional<Parting> parting_of(const Recording& own, const Recording& edited);

} // namespace puri::steps
