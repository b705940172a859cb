#pragma once

#include "hunt/guide/corpus.hpp"
#include "hunt/search/sources.hpp"

#include <deque>

namespace puri::hunt {

/// Observes short inputs in the instrumented programs, keeps those that do something new, and varies them.
class GuidedInputs final : public InputSource {
public:
    /// `visited` is added to. `by_time` lets the clock end a climb.
    GuidedInputs(const Worker& worker, const std::vector<std::string>& examples, Visited& visited, bool by_time);

    Order next() override;
    void feedback(const Trial& trial, InputKind its_kind) override;
    void done_with(const Candidate& own) override;
    double price() const override;
    std::size_t available() const override;

private:
    Order child_of(const Corpus::Entry& parent, spec::Random random);
    bool is_slow(const Trial& trial) const;

    const Solution& solution_;
    Visited& visited_;
    bool by_time_;
    double quickest_ = run::never; ///< The seconds of the quickest run.
    Pace pace_;
    Corpus corpus_;
    std::deque<std::string> unobserved_;      ///< Other sources' inputs that had a new answer.
    std::unordered_set<std::size_t> answers_; ///< Their hashes.
};

} // namespace puri::hunt
