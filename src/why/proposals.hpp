#pragma once

#include "code/dialect.hpp"
#include "hunt/search/constants.hpp"

#include <functional>

namespace puri::why {

/// A small edit within one line, of a kind that people make.
struct Proposal {
    run::Edit edit;
    std::size_t line = 0;
    std::size_t runs_with = 0; ///< The line at which its statement starts. 0 if no trace tells whether that runs.
    double cost = 0;           ///< As in run::Swap.
};

/// Every such edit, each once, for the statements that are `wanted` by their first line. None takes a value from an
/// input: `constants` are those of the two programs.
std::vector<Proposal> propose_edits(const run::Outline& outline, const run::Spelling& spelling,
                                    const hunt::Constants& constants, const std::function<bool(std::size_t)>& wanted);

/// The whole of its line, after the edit.
std::string new_line(const run::Outline& outline, const Proposal& proposal);

} // namespace puri::why
