#pragma once

#include "why/edit_runs.hpp"
#include "why/verify_edit.hpp"

namespace puri::why {

struct TriedEdit {
    Proposal proposal;
    Effect effect;
    std::optional<Verification> verification;

    bool is_verified() const { return verification && verification->inputs > 0; }
};

struct EditSearch {
    std::vector<TriedEdit> helpful; ///< Those that mend the counterexample.
    std::size_t tried = 0;
    bool cut_short = false; ///< By the deadline, while an edit still looked right.
};

/// Tries the proposals in their order, until one is verified or the time for that is used up.
EditSearch search_edits(const hunt::Workers& workers, const run::Limits& limits, const run::Source& source,
                        const run::Outline& outline, std::span<const Proposal> proposals, Evidence evidence,
                        const Verifier& verifier);

} // namespace puri::why
