#pragma once

#include "why/edit_runs.hpp"

#include <set>

namespace puri::why {

/// What a combination does to the witnesses that it was tried on.
struct Effect {
    std::size_t failures = 0;
    std::size_t mended = 0;
    std::size_t passes = 0;
    std::size_t broken = 0;
};

/// An edited program that may be a repair, or the first part of one.
struct Candidate {
    Combination combination;
    std::vector<std::optional<Mark>> marks; ///< By witness. None where it has not been run.
    double toll = 0;                        ///< Added to the rank of each proposal that is tried on top of it.
    std::size_t next = 0;                   ///< The proposal to try on top of it.
};

/// A best-first search among combinations of proposals. It starts from the unedited program, and goes on from each
/// edit that brings the outputs closer to the right ones.
class Candidates {
public:
    /// `proposals` are in the order of their ranks.
    Candidates(const hunt::Workers& workers, EditRuns& runs, std::span<const Proposal> proposals);

    /// Tries the next few combinations. False if none is left.
    bool try_more();

    /// One that passes every witness, without any proposal that it does not need. Each is given once.
    std::optional<Combination> take_complete();

    /// An input that has exposed a combination. Others are tried on it first.
    void add_witness(const judge::Trial& trial);

    /// The single proposals that have mended a failure.
    std::vector<Candidate> helpful() const;

    /// Runs it on the witnesses that it has not met.
    void finish(Candidate& candidate);

    Effect effect_of(const Candidate& candidate) const;
    const std::vector<Witness>& witnesses() const { return witnesses_; }
    std::size_t tried() const { return tried_; }

private:
    Candidate* most_promising();
    std::optional<Candidate> attempt(const hunt::Worker& worker, const Candidate& base, std::size_t more);
    double toll_of(const Candidate& candidate, const Candidate& base) const;
    bool passes_all(const Candidate& candidate) const;
    bool is_finished(const Candidate& candidate) const;

    const hunt::Workers& workers_;
    EditRuns& runs_;
    std::span<const Proposal> proposals_;
    std::vector<Witness> witnesses_;
    std::vector<std::size_t> order_; ///< In which the witnesses are tried.
    std::vector<Candidate> all_;     ///< The unedited program first.
    std::set<std::size_t> behaviours_;
    std::set<Combination> taken_;
    std::size_t tried_ = 0;
};

} // namespace puri::why
