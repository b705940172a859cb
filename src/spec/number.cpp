#include "spec/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace puri::spec {
namespace {

std::optional<Wide> with_places(Number number, int places) {
    for (; number.places < places; ++number.places)
        if (__builtin_mul_overflow(number.units, 10, &number.units)) return std::nullopt;
    return number.units;
}

bool all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

} // namespace

std::strong_ordering Number::operator<=>(const Number& other) const {
    if (places == other.places) return units <=> other.units;
    if (places > other.places) return 0 <=> (other <=> *this);
    // A number too large to scale is beyond the other one, on the side of its sign.
    const auto scaled = with_places(*this, other.places);
    return scaled ? *scaled <=> other.units : units <=> 0;
}

std::optional<Number> add(Number a, Number b) {
    Number sum{0, std::max(a.places, b.places)};
    const auto left = with_places(a, sum.places);
    const auto right = with_places(b, sum.places);
    if (!left || !right || __builtin_add_overflow(*left, *right, &sum.units)) return std::nullopt;
    return sum;
}

std::optional<Number> subtract(Number a, Number b) {
    if (__builtin_sub_overflow(Wide{0}, b.units, &b.units)) return std::nullopt;
    return add(a, b);
}

std::optional<Number> multiply(Number a, Number b) {
    Number product{0, a.places + b.places};
    if (__builtin_mul_overflow(a.units, b.units, &product.units)) return std::nullopt;
    return trimmed(product);
}

std::optional<Number> divide(Wide a, Wide b) {
    if (b == -1) return subtract({}, {a});
    return Number{a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0)};
}

Number modulo(Wide a, Wide b) {
    const Wide rest = b == -1 ? 0 : a % b;
    return {rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest};
}

std::optional<Number> power(Wide base, Wide exponent) {
    if (exponent > 2 && base >= -1 && base <= 1) exponent = 2 - exponent % 2;
    Number result{1};
    for (; exponent > 0; --exponent)
        if (__builtin_mul_overflow(result.units, base, &result.units)) return std::nullopt;
    return result;
}

Wide scaled_down(Number number, int places) {
    for (; number.places > places; --number.places) number.units = divide(number.units, 10)->units;
    return *with_places(number, places);
}

Wide scaled_up(Number number, int places) {
    return -scaled_down({-number.units, number.places}, places);
}

std::string to_text(Number number) {
    std::string text = fmt::format("{:0{}}", number.units, number.places + (number.units < 0 ? 2 : 1));
    if (number.places > 0) text.insert(text.size() - number.places, 1, '.');
    return text;
}

Number trimmed(Number number) {
    for (; number.places > 0 && number.units % 10 == 0; --number.places) number.units /= 10;
    return number;
}

std::optional<std::int64_t> parse_integer(std::string_view token) {
    std::int64_t value = 0;
    const auto [end, failure] = std::from_chars(token.data(), token.data() + token.size(), value);
    if (failure != std::errc{} || end != token.data() + token.size()) return std::nullopt;
    if (token.size() > 1 && token[token[0] == '-' ? 1 : 0] == '0') return std::nullopt;
    return value;
}

std::optional<Number> parse_decimal(std::string_view token) {
    const std::size_t point = token.find('.');
    const std::string_view head = token.substr(0, point);
    const auto whole = head == "-0" ? 0 : parse_integer(head);
    const std::string_view fraction = point == std::string_view::npos ? "" : token.substr(point + 1);
    if (!whole || fraction.size() > most_places) return std::nullopt;
    if (point != std::string_view::npos && !all_digits(fraction)) return std::nullopt;
    const int sign = token[0] == '-' ? -1 : 1;
    Number number{*whole, static_cast<int>(fraction.size())};
    for (const char digit : fraction) number.units = number.units * 10 + sign * (digit - '0');
    if (sign < 0 && number.units == 0) return std::nullopt;
    return number;
}

} // namespace puri::spec
