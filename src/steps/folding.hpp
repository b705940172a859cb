#pragma once

#include "steps/recording.hpp"

namespace puri::steps {

/// A row of a table of steps: one step, or a run of them that is folded away.
struct TableRow {
    enum class Kind { step, rounds, steps };

    Kind kind = Kind::step;
    std::size_t step = 0;  ///< Of a fold, its first.
    std::size_t count = 0; ///< How many rounds of a loop, or steps, are folded.
};

/// The steps that change, print or return something, in about `height` rows. Long loops keep their first and last
/// rounds. If that is not enough, deep calls go, and then the middle of the run. The `pinned` step always stays.
std::vector<TableRow> folded(const Recording& run, std::optional<std::size_t> pinned, std::size_t height);

} // namespace puri::steps
