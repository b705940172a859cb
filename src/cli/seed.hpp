#pragma once

#include "cli/options.hpp"

#include <random>

namespace puri::cli {

/// --seed, or a new one that is short enough to type again.
inline std::uint64_t seed_of(const Options& options) {
    return options.seed ? *options.seed : std::random_device{}() % 1'000'000;
}

} // namespace puri::cli
