#pragma once

#include <cstdint>

namespace puri::run {

constexpr std::uint64_t megabyte = 1 << 20;

struct Limits {
    double cpu_seconds = 1;
    std::uint64_t memory_bytes = 256 * megabyte;
    std::uint64_t output_bytes = 64 * megabyte;

    double wall_seconds() const { return 2 * cpu_seconds + 1; }
};

} // namespace puri::run
