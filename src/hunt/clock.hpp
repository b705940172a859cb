#pragma once

#include <chrono>

namespace puri::hunt {

/// Where the hunt reads the time. Tests put one in its place that moves only as their programs run.
class Clock {
public:
    virtual ~Clock() = default;

    /// Seconds since some fixed moment. Thread-safe.
    virtual double now() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }
};

class Stopwatch {
public:
    explicit Stopwatch(const Clock& clock) : clock_(clock), start_(clock.now()) {}

    double seconds() const { return clock_.now() - start_; }

private:
    const Clock& clock_;
    double start_;
};

} // namespace puri::hunt
