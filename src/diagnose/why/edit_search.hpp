#pragma once

#include "diagnose/why/edit_runs.hpp"

namespace puri::diagnose {

/// How an edited source has fared on every input that was met, on the saved tests and in a hunt of its own.
struct Verification {
    std::optional<judge::Trial> failure;
    std::size_t inputs = 0; ///< How many it has passed. 0 if it has failed, or too little could be tested.
};

using Verify = std::function<Verification(const run::Source& edited)>;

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
EditSearch search_edits(hunt::Workers& workers, const run::Limits& limits, const run::Source& source,
                        const run::Outline& outline, std::span<const Proposal> proposals, Evidence evidence,
                        const Verify& verify);

} // namespace puri::diagnose
