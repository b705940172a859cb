#pragma once

#include "hunt/search/findings.hpp"
#include "hunt/shrink/shrink.hpp"

#include <future>

namespace puri::check {

/// The solution's two builds. The second is null where there are no sanitizers; it is waited for only if needed.
struct Solution {
    run::Program program;
    std::shared_future<std::optional<run::Program>> sanitized;
};

/// Asks each part of the diagnosis that bears on this failure.
Notes hints_for(hunt::Worker& worker, const hunt::Terms& terms, const Solution& solution, const hunt::Shrunk& failure);

/// What a short sanitized run finds in a solution that has passed.
Notes hidden_faults(const Solution& solution, const hunt::Findings& found);

} // namespace puri::check
