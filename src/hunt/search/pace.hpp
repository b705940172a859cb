#pragma once

#include "judge/trial.hpp"

#include <vector>

namespace puri::hunt {

/// A short input can be slow for one large number on its first line, such as a count of steps, and then takes the time
/// of hundreds. This learns which they are, so that a source spends about half of its time on them at most.
class Pace {
public:
    using Head = std::vector<std::int64_t>; ///< The numbers on a first line.

    /// Takes note of a short input that has run.
    void add(const judge::Trial& trial, bool is_own);

    /// Whether slow inputs have had their time, and this one seems to be another. It does if the numbers on its first
    /// line reach half of those of a slow one, and no quick one has had them as large.
    bool rules_out(std::string_view input) const;

private:
    std::vector<Head> slow_;  ///< The least of them.
    std::vector<Head> quick_; ///< The greatest of them.
    double quickest_ = run::never;
    double spare_seconds_ = 0; ///< What the source's own quick inputs have taken, less what its slow ones have.
};

} // namespace puri::hunt
