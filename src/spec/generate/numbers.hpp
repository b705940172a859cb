#pragma once

#include "spec/generate/profile.hpp"

#include <span>

namespace puri::spec {

/// Where a value stands in its list.
struct Run {
    std::span<const std::int64_t> earlier;
    std::int64_t left = 1; ///< This one included.
};

/// One number within non-empty bounds, where the style's spread puts it.
std::int64_t spread_number(Random& random, const Style& style, Bounds bounds, std::span<const std::int64_t> constants);

/// The number that the style's pattern calls for next, if it calls for one.
std::optional<std::int64_t> patterned_number(Random& random, const Style& style, Bounds bounds, Run run);

/// One of `options`, some being rare or switched off for the whole input, at place `position` of `length`.
std::size_t weighted_option(Random& random, const Style& style, std::size_t options, std::size_t position,
                            std::size_t length);

/// `count` different numbers out of 0..choices-1, in an order that the style suggests. O(choices).
std::vector<std::int64_t> arrangement(Random& random, const Style& style, std::size_t count, std::size_t choices);

} // namespace puri::spec
