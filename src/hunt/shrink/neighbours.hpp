#pragma once

#include "hunt/worker.hpp"

namespace puri::hunt {

/// For about a second, runs short inputs near a failure, near those of them that fail too, and anywhere else.
/// Their trials go to EventSink::ran.
void try_neighbours(const Workers& workers, const Terms& terms, const Trial& failure);

} // namespace puri::hunt
