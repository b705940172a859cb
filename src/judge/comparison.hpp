#pragma once

#include "judge/problem.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace puri::judge {

/// Where two outputs part, as a byte offset into each. Neither falls inside a UTF-8 character.
struct Difference {
    std::size_t expected = 0;
    std::size_t actual = 0;

    bool operator==(const Difference&) const = default;
};

/// The first difference that `comparison` does not forgive, if there is one. O(length).
///
/// By lines, it forgives white space (CR too) at the end of a line and empty lines at the end. By tokens, it forgives
/// any change of white space. With spaces as line breaks, as on Baekjoon, each gap must keep its length once the ends
/// of lines are trimmed. Numbers match within either tolerance; infinity and NaN match only themselves.
/// Among values an integer is exact, and a fraction has a small tolerance even if none is given.
std::optional<Difference> first_difference(std::string_view expected, std::string_view actual,
                                           const Comparison& comparison = {});

/// Nothing for infinity, NaN, and a word that is no number.
std::optional<double> finite_number(std::string_view word);

/// Takes the next bracket, quoted text or other word of some JSON. Empty at its end.
std::string_view take_part(std::string_view& rest);

} // namespace puri::judge
