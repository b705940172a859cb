#pragma once

#include "judge/built_in.hpp"

#include <algorithm>
#include <cstdint>

namespace puri::classics {

judge::BuiltIn wheel();
judge::BuiltIn messi();
judge::BuiltIn shuffle();

/// A random count in low..high. A larger `size` gives a larger count.
inline std::int64_t count_for(spec::Random& random, spec::Size size, std::int64_t low, std::int64_t high) {
    const auto up_to = [&](std::int64_t most) { return random.between(low, std::clamp(most, low, high)); };
    switch (size) {
    case spec::Size::tiny: return up_to(4);
    case spec::Size::small: return up_to(20);
    case spec::Size::medium: return up_to(high >> random.below(5));
    case spec::Size::large: return std::max(low, high / 10);
    case spec::Size::max: break;
    }
    return high;
}

} // namespace puri::classics
