#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace puri::spec {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same on every machine.
/// For the same reason, never draw twice among one call's arguments or one sum's terms: their order is unspecified.
class Random {
public:
    /// The stream numbered `index` of `seed`.
    explicit Random(std::uint64_t seed, std::uint64_t index = 0) : state_(mixed(mixed(seed + gamma) + index)) {}

    std::uint64_t bits() { return mixed(state_ += gamma); }

    /// Uniform in 0..count-1. Needs count >= 1.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(__uint128_t{bits()} * count >> 64); }

    /// Uniform in low..high. Needs low <= high.
    std::int64_t between(std::int64_t low, std::int64_t high) {
        const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + (count == 0 ? bits() : below(count)));
    }

    bool one_in(std::size_t count) { return below(count) == 0; }

    template <class List>
    auto pick(const List& list) {
        return list[below(std::size(list))];
    }

    template <class List>
    void shuffle(List& list) {
        for (std::size_t i = std::size(list); i > 1; --i) std::swap(list[i - 1], list[below(i)]);
    }

private:
    static constexpr std::uint64_t gamma = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mixed(std::uint64_t x) {
        x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
        x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
        return x ^ (x >> 31);
    }

    std::uint64_t state_;
};

} // namespace puri::spec
