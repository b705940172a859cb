#pragma once

#include "hunt/guide/observation.hpp"
#include "process/runner.hpp"

namespace puri::hunt {

/// The program under test, and the instrumented builds that guide the hunt. Each thread has its own, and tests put a
/// script in its place.
class Solution {
public:
    virtual ~Solution() = default;

    virtual run::Result run(std::string_view input, run::Start start, const run::Limits& limits) = 0;

    /// Gives the right answer to the next input. An array that a C function returns is read to its length.
    virtual void expect(std::string_view /*answer*/) {}

    /// Starts the instrumented builds, unless they have begun. For one thread only.
    virtual void instrument(bool wait) = 0;

    virtual bool can_observe(Side side) const = 0;

    /// Nothing if that side has no instrumented build yet. A run that fails counts as cut short before its first step.
    virtual std::optional<run::Coverage> observe(Side side, std::string_view input, double deadline) = 0;
};

} // namespace puri::hunt
