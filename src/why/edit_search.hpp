#pragma once

#include "why/candidates.hpp"
#include "why/verify_edit.hpp"

namespace puri::why {

/// A proposal that mends some failures by itself.
struct HelpfulEdit {
    Proposal proposal;
    Effect effect;
    std::optional<judge::Verdict> later_failure; ///< If it mends every witness, and then a check has found this.
};

struct EditSearch {
    std::vector<HelpfulEdit> helpful;
    std::vector<NewLine> repair; ///< Empty unless it has passed everything.
    std::size_t verified_inputs = 0;
    /// A failure that stays where an edit mends the counterexample and breaks nothing.
    std::optional<judge::Trial> other_failure;
    std::size_t tried = 0;
    bool is_unconfirmed = false; ///< A repair looked right, and no check could confirm or refute it.
};

/// Tries the proposals and their combinations, until one is verified or the time for that is used up.
EditSearch search_edits(const hunt::Workers& workers, const run::Limits& limits, const run::Source& source,
                        const run::Outline& outline, std::span<const Proposal> proposals, Evidence evidence,
                        const Verifier& verifier);

/// From 0 to about 1. Mending one failure may be chance, and an edit that no person would make says less.
double weight_of(const Effect& effect, const Proposal& proposal);

} // namespace puri::why
