#pragma once

#include "hunt/search/findings.hpp"

namespace puri::hunt {

// The searches end at the first counterexample beyond doubt. On an interrupt, or at the deadline, they return what they
// have.

struct GivenInputs {
    std::optional<fs::path> own; ///< The user's own failing input.
    std::optional<std::string> last_failure;
    bool last_goes_first = false;
    std::vector<const Trial*> known; ///< Valid inputs with their answers, which an earlier check has met.
};

/// Runs the known inputs, the user's own, the problem's tests, and the last counterexample of this solution.
/// Throws an Error if the user's own is not a valid input.
Findings run_given(const Workers& workers, const Terms& terms, const GivenInputs& given);

/// Runs the problem's tests, and goes on past failures. Each that gets a verdict is added to `cases`, where only the
/// failures keep their texts.
Findings run_every_test(const Worker& worker, const Terms& terms, std::vector<Trial>& cases);

/// How long a hunt goes on: until the first of these is used up.
struct Budget {
    std::optional<double> seconds;
    std::optional<std::size_t> inputs; ///< With this, the same inputs run on any machine, with any workers.
};

/// Goes on from `earlier` with generated inputs, until the budget is spent or no new ones come.
/// Throws an Error if the spec gives no input at all.
Findings search(const Workers& workers, const Budget& budget, Findings earlier);

} // namespace puri::hunt
