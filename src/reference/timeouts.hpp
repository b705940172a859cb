#pragma once

#include "process/limits.hpp"

#include <mutex>
#include <string_view>
#include <vector>

namespace puri::reference {

/// The inputs on which the reference has run out of time, so that it is not asked for the like again. Thread-safe.
class Timeouts {
public:
    void add(std::string_view input, double seconds);
    bool would_repeat_on(std::string_view input) const;

    /// Once the reference has proved to be a brute force, it is not waited for so long again.
    run::Limits shortened(run::Limits limits) const;

    /// The wall time that one worker may have lost to them.
    double longest_wait() const;

private:
    struct Length {
        std::size_t words;
        std::size_t bytes;
    };
    static Length length_of(std::string_view input);

    mutable std::mutex mutex_;
    std::vector<Length> too_long_;
    double longest_wait_ = 0;
};

} // namespace puri::reference
