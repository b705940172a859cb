#pragma once

#include "hunt/search/findings.hpp"

namespace puri::hunt {

// Both searches end at the first counterexample beyond doubt. On an interrupt, or at the deadline, they return what
// they have.

struct GivenInputs {
    std::optional<fs::path> own; ///< The user's own failing input.
    std::optional<std::string> last_failure;
    bool last_goes_first = false;
};

/// Runs the user's own input, the problem's tests, and the last counterexample of this solution.
/// Throws an Error if the first is not a valid input.
Findings run_given(Worker& worker, const Terms& terms, const GivenInputs& given);

/// Runs each of the problem's tests once, whatever fails, and adds its trial to `cases`.
Findings run_every_test(Worker& worker, const Terms& terms, std::vector<Trial>& cases);

/// At least one of the two is set.
struct Effort {
    std::optional<double> seconds;
    std::optional<std::uint64_t> inputs; ///< With this, the same inputs run on any machine, with any workers.
};

/// Goes on from `earlier` with generated inputs, until the effort is spent or no new ones come.
/// Throws an Error if the spec gives no input at all.
Findings search(Workers& workers, const Effort& effort, Findings earlier);

} // namespace puri::hunt
