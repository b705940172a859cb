#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace puri::spec {

/// Values are 64-bit and arithmetic is 128-bit.
using Wide = __int128_t;

constexpr std::int64_t least_value = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t greatest_value = std::numeric_limits<std::int64_t>::max();

/// The most digits after the point in a real: with these, any 64-bit whole part still fits a Wide.
constexpr int most_places = 18;

/// An exact decimal: `units` / 10^`places`.
struct Number {
    Wide units = 0;
    int places = 0;

    std::strong_ordering operator<=>(const Number& other) const;
    bool operator==(const Number& other) const { return std::is_eq(*this <=> other); }
};

/// Each gives nothing on overflow. Division and remainder round down, take integers, and need b != 0.
std::optional<Number> add(Number a, Number b);
std::optional<Number> subtract(Number a, Number b);
std::optional<Number> multiply(Number a, Number b);
std::optional<Number> divide(Wide a, Wide b);
Number modulo(Wide a, Wide b);
std::optional<Number> power(Wide base, Wide exponent);

/// `number` in units of 10^-places, rounded down or up. Needs a number within 64 bits and places <= most_places.
Wide scaled_down(Number number, int places);
Wide scaled_up(Number number, int places);

/// With every one of its places, as in "-0.50".
std::string to_text(Number number);

/// The same number with no zero at the end of its fraction.
Number trimmed(Number number);

/// A number as an input writes it: no plus, leading zero, negative zero, exponent or bare point.
std::optional<std::int64_t> parse_integer(std::string_view token);
std::optional<Number> parse_decimal(std::string_view token);

} // namespace puri::spec
