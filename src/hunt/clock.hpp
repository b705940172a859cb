#pragma once

#include "process/limits.hpp"

namespace puri::hunt {

/// Where the hunt reads the time. Tests put one in its place that moves only as their programs run.
class Clock {
public:
    virtual ~Clock() = default;

    /// Thread-safe.
    virtual double now() const { return run::now(); }
};

/// For work that has to go the same way on any machine, and so ends by counts alone.
class StoppedClock final : public Clock {
public:
    double now() const override { return 0; }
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
