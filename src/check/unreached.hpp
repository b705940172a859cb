#pragma once

#include "check/running_solution.hpp"
#include "hunt/search/findings.hpp"

namespace puri::check {

/// A warning that lists the lines of the solution which no observed input has reached.
std::optional<Note> unreached_lines(const hunt::Worker& worker, InstrumentedBuilds& builds,
                                    const hunt::Findings& found);

} // namespace puri::check
