#pragma once

#include "hunt/worker.hpp"

namespace puri::hunt {

/// Finds state that a function keeps from one call to the next, where its judge makes all calls in one process.
class EarlierCalls {
public:
    /// Runs some of the short trials that have passed again, after the last few. A failure takes the place of `trial`.
    void try_after(const Worker& worker, const Terms& terms, Trial& trial);

private:
    std::vector<std::string> last_few_;
    std::size_t passes_ = 0;
};

} // namespace puri::hunt
