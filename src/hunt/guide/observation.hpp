#pragma once

#include "languages/coverage.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace puri::hunt {

enum Side : std::size_t { solution_side, reference_side };

constexpr std::array<Side, 2> sides{solution_side, reference_side};

/// What each side did on one input, as far as it has an instrumented build.
using Observation = std::array<std::optional<run::Coverage>, 2>;

/// The blocks of the solution that any observed input has reached.
struct Visited {
    std::vector<bool> blocks;
    std::size_t inputs = 0; ///< Those that were observed to their end.
    std::size_t largest_bytes = 0;
    std::size_t least_lost_bytes = std::numeric_limits<std::size_t>::max(); ///< Of the others.

    void add(const std::optional<run::Coverage>& coverage, std::size_t bytes) {
        if (!coverage) return;
        blocks.resize(std::max(blocks.size(), coverage->visits.size()));
        for (std::size_t block = 0; block < coverage->visits.size(); ++block)
            if (coverage->visits[block] > 0) blocks[block] = true;
        if (coverage->cut_short) {
            least_lost_bytes = std::min(least_lost_bytes, bytes);
            return;
        }
        ++inputs;
        largest_bytes = std::max(largest_bytes, bytes);
    }
};

} // namespace puri::hunt
