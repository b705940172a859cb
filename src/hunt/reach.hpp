#pragma once

#include "run/limits.hpp"

#include <mutex>
#include <string_view>
#include <vector>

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

} // namespace puri::hunt
