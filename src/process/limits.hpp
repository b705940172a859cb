#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>

namespace puri::run {

constexpr std::uint64_t megabyte = 1 << 20;

constexpr double never = std::numeric_limits<double>::infinity();

/// Seconds since some fixed moment.
inline double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Limits {
    double cpu_seconds = 1;
    std::uint64_t memory_bytes = 256 * megabyte;
    std::uint64_t output_bytes = 64 * megabyte;
    std::uint64_t file_bytes = 64 * megabyte; ///< Of all the files that it writes, besides its output.
    double deadline = never; ///< A value of `now`. A run that lasts past it is given up, with no result.

    double wall_seconds() const { return 2 * cpu_seconds + 1; }
};

/// What a slower language gets on top of a problem's limits.
struct Allowance {
    double time_factor = 1;
    double extra_seconds = 0;
    double memory_factor = 1;
    double extra_megabytes = 0;
    double least_megabytes = 0; ///< Room for the runtime itself, where a problem's limit is tiny.

    Limits added_to(Limits limits) const {
        limits.cpu_seconds = limits.cpu_seconds * time_factor + extra_seconds;
        limits.memory_bytes = static_cast<std::uint64_t>(
            std::max(static_cast<double>(limits.memory_bytes) * memory_factor + extra_megabytes * megabyte,
                     least_megabytes * megabyte));
        return limits;
    }
};

} // namespace puri::run
