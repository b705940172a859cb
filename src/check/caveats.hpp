#pragma once

#include "check/outcome.hpp"

namespace puri::check {

/// Throws NoVerdict if too little was tested or compared for a pass.
void expect_enough(const hunt::Setup& setup, const Outcome& outcome);

/// What the verdict rests on.
Notes caveats(const hunt::Setup& setup, const Outcome& outcome);

} // namespace puri::check
