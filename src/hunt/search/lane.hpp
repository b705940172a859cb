#pragma once

#include "hunt/search/seen_inputs.hpp"
#include "hunt/search/sources.hpp"

#include <deque>

namespace puri::hunt {

/// The queue of one source's inputs. They are made in batches, so their order is the same with any number of workers.
class Lane {
public:
    Lane(std::unique_ptr<InputSource> its_source, double share) : source(std::move(its_source)), share_(share) {}

    /// Whether it has nothing to run, for now or for good.
    bool idle() const;

    /// Whether its learned format seems to make nothing that can be run.
    bool given_up() const;

    /// The lane that has had the least for its share goes next.
    double served() const { return spent / share_; }

    /// As many inputs as fill a megabyte, going by those so far, but at most `most`.
    std::size_t batch_size(std::size_t most) const;

    /// Makes `count` more inputs, or as many as `has_time` allows.
    void refill(const Workers& workers, std::size_t count, const std::function<bool()>& has_time);

    /// Takes the inputs out of `ready` that have been seen, or stand there twice.
    void drop_repeats(const SeenInputs& seen);

    std::unique_ptr<InputSource> source;
    std::deque<Candidate> ready;
    std::optional<Error> unmet; ///< Why it can make no more.
    double seconds = 0;
    double spent = 0;        ///< What it has been charged, in seconds or in inputs.
    std::size_t misfits = 0; ///< Since the last input that ran.
    std::size_t tried = 0;   ///< Inputs that have run, or were dropped.

private:
    double share_;
    std::deque<Order> ordered_;
    std::size_t made_ = 0;
    std::size_t bytes_ = 0;
    std::size_t repeats_ = 0; ///< Since the last new input.
};

} // namespace puri::hunt
