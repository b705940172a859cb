#pragma once

#include "hunt/inquiry.hpp"

#include <deque>

namespace puri::hunt {

struct Candidate {
    Trial trial;
    std::optional<Dismissal> dismissal;
    bool cut_to_fit = false;
};

struct Favourite {
    spec::Recipe recipe;
    double seconds_per_byte;
};

/// The inputs of one lane. They are made in batches whose contents depend on the seed and on earlier batches alone,
/// so the sequence is the same on every machine and with any number of workers.
class Stream {
public:
    Stream(Inquiry& inquiry, Lane lane);

    Lane lane() const { return lane_; }
    bool dry() const { return ready.empty() && (failure || stale_ > patience()); }

    /// Makes the next batch, or as much of it as `has_time` allows. Inputs that were seen before are left out.
    void refill(const std::function<bool()>& has_time);

    /// Takes note of an input that has run: one with a new answer is worth varying.
    void learn(const Trial& trial);

    /// The two slowest of these lead the next batch.
    void favour(const Favourite& favourite);

    std::deque<Candidate> ready;
    std::optional<Error> failure; ///< Why it can make no more.

private:
    std::size_t patience() const;
    std::size_t batch_size() const;
    spec::Recipe recipe(std::uint64_t index) const;
    Candidate from_program(Worker& worker, std::uint64_t index) const;
    Candidate make(Worker& worker, std::uint64_t index) const;

    Inquiry& inquiry_;
    Lane lane_;
    std::uint64_t next_ = 0;
    std::size_t fresh_ = 0;
    std::size_t stale_ = 0; ///< Inputs in a row that had been seen.
    std::size_t bytes_ = 0;
    std::vector<Favourite> favoured_;
    std::vector<std::string> parents_;
    std::size_t replaced_ = 0;
};

} // namespace puri::hunt
