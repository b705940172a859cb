#pragma once

#include "puri/shuffle.hpp"

#include <vector>

namespace puri::shuffle {

/// Composes a log part by part. A long part takes half as many steps, by a table of all pairs of shuffles.
class Composer {
public:
    /// `shuffles` must outlive it, and each entry of the log must name one.
    explicit Composer(std::span<const Permutation> shuffles) : shuffles_(shuffles) {}

    /// It may overwrite the part.
    void add(std::span<std::uint32_t> part);

    const Permutation& whole() const { return whole_; }

private:
    std::span<const Permutation> shuffles_;
    std::vector<Permutation> pairs_; ///< Shuffle a and then shuffle b, at a·n + b.
    Permutation whole_;
};

} // namespace puri::shuffle
