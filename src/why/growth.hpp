#pragma once

#include "hunt/worker.hpp"

namespace puri::why {

/// How the solution's time grows, from runs on inputs of one shape and of doubling size, and what that comes to at the
/// full size. `recipe` is that of the input that was too slow, if the format made it. Nothing if it cannot be measured.
std::optional<Note> growth_of_time(const hunt::Worker& worker, const hunt::Terms& terms,
                                   std::optional<spec::Recipe> recipe);

} // namespace puri::why
