#pragma once

#include "code/dialect.hpp"
#include "why/ingredients.hpp"
#include "why/location.hpp"

#include <functional>

namespace puri::why {

/// A small change, of a kind that people make. Each of its edits lies within one line.
struct Proposal {
    run::Change change;
    std::size_t line = 0; ///< The line that it finds fault with.
    /// The lines at which its statements start. Empty if no trace tells whether they run.
    std::vector<std::size_t> runs_with;
    double cost = 0;              ///< As in run::Swap.
    bool is_special_case = false; ///< It holds the answer of a failing input, and so mends that one on any line.
    double rank = 0;              ///< Its cost, less the suspicion of its lines. The lowest is tried first.
};

/// Every such change, each once, for the statements that are `wanted` by their first line.
std::vector<Proposal> propose_edits(const run::Outline& outline, const run::Spelling& spelling,
                                    const Ingredients& ingredients, const std::function<bool(std::size_t)>& wanted);

/// The lines that `change` alters.
std::vector<NewLine> new_lines(const run::Outline& outline, const run::Change& change);

} // namespace puri::why
