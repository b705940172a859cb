#pragma once

#include <optional>
#include <string_view>

namespace puri::judge {

struct Comparison;
struct Difference;

/// Which items may come in any order. The outer level is a result's list, or the lines of an output. The inner levels
/// are the lists inside that list, or the words of each line.
enum class AnyOrder {
    none,
    usual, ///< The outer level; the words, if the answer is one line; the inner levels of a class's results.
    outer,
    inner,
    all,
};

/// By the word after `--any-order=`, or `true` for the flag alone.
std::optional<AnyOrder> any_order_named(std::string_view word);

/// Whether a result starts with the `null` of a constructor. Each of its items then belongs to one call.
constexpr bool are_results_of_a_class(std::string_view result) {
    return result.starts_with("[null");
}

/// As `first_difference`, where some levels of the outputs may come in any order. The difference is at an expected
/// item that has no partner, and at an actual one that has none. O(n log n), unless a tolerance reorders many items.
std::optional<Difference> unordered_difference(std::string_view expected, std::string_view actual,
                                               const Comparison& comparison);

} // namespace puri::judge
