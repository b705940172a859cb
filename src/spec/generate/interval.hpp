#pragma once

#include "spec/syntax.hpp"

namespace puri::spec {

/// All that an integer might still turn out to be. Ends far beyond 64 bits are clipped, and stand for no bound.
struct Interval {
    static constexpr Wide far = Wide{1} << 120;

    Wide low = -far;
    Wide high = far;

    static Interval exactly(Wide value) { return {value, value}; }
    bool is_exact() const { return low == high; }
};

Interval hull(Interval a, Interval b);
Interval operator+(Interval a, Interval b);
Interval operator*(Interval a, Interval b);

/// An arithmetic operation over all pairs of values. One with a single argument takes `b`.
Interval combine(Op op, Interval a, Interval b);

/// Whether some pair of values passes a comparison.
bool can_hold(Op op, Interval a, Interval b);

} // namespace puri::spec
