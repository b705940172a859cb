#pragma once

#include "judge/problem.hpp"
#include "run/runner.hpp"

#include <mutex>

namespace puri::hunt {

/// The inputs that the reference can answer in time, learnt from those that it could not. Shared by all workers.
class Reach {
public:
    bool covers(std::string_view input) const;
    void timed_out(std::string_view input, double seconds);

    /// The reference's limits. Once it has proved to be a brute force, it is not waited for so long again.
    run::Limits limits(run::Limits allowed) const;

    /// The wall time that one worker may have lost to timeouts.
    double longest_wait() const;

private:
    struct Bulk {
        std::size_t words;
        std::size_t bytes;
    };
    static Bulk bulk_of(std::string_view input);

    mutable std::mutex mutex_;
    std::vector<Bulk> too_much_;
    double longest_wait_ = 0;
};

/// The first of the problem's references that builds and answers its samples, with a warning for each before it.
/// Throws an Error if there are some and none does.
std::optional<run::Program> choose_reference(const judge::Problem& problem, std::vector<Message>& warnings);

/// The time limit of a problem that states none: that of its slowest reference on its tests, times its multiplier.
double measured_time_limit(const judge::Problem& problem);

} // namespace puri::hunt
