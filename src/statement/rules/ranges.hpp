#pragma once

#include "statement/rules/shape.hpp"

#include <limits>

namespace puri::statement {

constexpr Number unbounded = std::numeric_limits<Number>::infinity();

struct Range {
    Number low = -unbounded;
    Number high = unbounded;
};

/// The least and the greatest value that some conditions leave to each variable.
class Ranges {
public:
    Ranges(const Shape& shape, const Formulas& conditions);

    const Range& operator[](std::size_t variable) const { return ranges_[variable]; }
    Range of(const Formula& value) const;

    /// Whether it holds for all values within the ranges.
    bool imply(const Formula& condition) const;

private:
    Range of_operation(const Formula& value) const;
    bool may_be_about_nothing(const Formula& condition) const;
    void narrow(const Formula& value, Range allowed, std::size_t least_axes);

    const Shape& shape_;
    std::vector<Range> ranges_;
};

} // namespace puri::statement
