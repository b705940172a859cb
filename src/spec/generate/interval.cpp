#include "spec/generate/interval.hpp"

namespace puri::spec {
namespace {

Wide clipped(Wide value) {
    return std::clamp(value, -Interval::far, Interval::far);
}

Wide product(Wide a, Wide b) {
    const Wide beyond = (a < 0) == (b < 0) ? Interval::far : -Interval::far;
    Wide result = 0;
    return __builtin_mul_overflow(a, b, &result) ? beyond : clipped(result);
}

/// For operations whose extremes lie at the corners.
template <class Operation>
Interval corners(Interval a, Interval b, const Operation& operation) {
    const auto [low, high] = std::minmax(
        {operation(a.low, b.low), operation(a.low, b.high), operation(a.high, b.low), operation(a.high, b.high)});
    return {low, high};
}

Wide quotient(Wide a, Wide b) {
    return divide(a, b)->units;
}

Interval remainder(Interval a, Interval b) {
    if (b.is_exact() && quotient(a.low, b.low) == quotient(a.high, b.low))
        return {modulo(a.low, b.low).units, modulo(a.high, b.low).units};
    return {0, b.high - 1};
}

Wide raised(Wide base, Wide exponent) {
    return clipped(power(base, exponent).value_or(Number{Interval::far}).units);
}

} // namespace

Interval hull(Interval a, Interval b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Interval operator+(Interval a, Interval b) {
    return {clipped(clipped(a.low) + clipped(b.low)), clipped(clipped(a.high) + clipped(b.high))};
}

Interval operator*(Interval a, Interval b) {
    return corners(a, b, product);
}

Interval combine(Op op, Interval a, Interval b) {
    const Interval opposite{-clipped(b.high), -clipped(b.low)};
    switch (op) {
    case Op::negate: return opposite;
    case Op::abs: return {std::max({b.low, opposite.low, Wide{0}}), std::max(b.high, opposite.high)};
    case Op::add: return a + b;
    case Op::subtract: return a + opposite;
    case Op::multiply: return a * b;
    case Op::divide: return b.low > 0 ? corners(a, b, quotient) : Interval{};
    case Op::modulo: return b.low > 0 ? remainder(a, b) : Interval{};
    case Op::power:
        if (b.is_exact() && b.low % 2 == 0) a = combine(Op::abs, {}, a);
        return a.low >= 0 && b.low >= 0 ? corners(a, b, raised) : Interval{};
    case Op::min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Op::max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    default: return {};
    }
}

bool can_hold(Op op, Interval a, Interval b) {
    switch (op) {
    case Op::less: return a.low < b.high;
    case Op::at_most: return a.low <= b.high;
    case Op::equal: return a.low <= b.high && b.low <= a.high;
    default: return !a.is_exact() || !b.is_exact() || a.low != b.low;
    }
}

} // namespace puri::spec
