#pragma once

#include "spec/infer.hpp"
#include "spec/infer/shape.hpp"

namespace puri::spec::infer {

/// Every value that one item of a shape read, in order.
struct Column {
    enum class Role {
        header, ///< A single value on which later lines may depend.
        cell,   ///< A single value in the rows of a repeat.
        array,
        line, ///< A whole line as text.
    };

    Role role = Role::header;
    std::string name;
    std::vector<std::string_view> words;
    std::vector<std::size_t> lines;    ///< The line of each word.
    std::vector<std::int64_t> numbers; ///< Their values, if all are integers and not a row of digits.
    std::vector<std::size_t> lists;    ///< The lengths of the arrays, or of the runs of a repeat, that they make up.
    std::optional<std::int64_t> least_as_count; ///< If it is a count, its least value: 2 for the n of n - 1.
    bool counts_cases = false;

    const Column* length = nullptr; ///< The value that is the length of each text.
    const Column* below = nullptr;  ///< The value that each is at least, as l is for r.
    const Column* above = nullptr;  ///< The value that each is at most, as n is for a vertex.
    bool never_at_below = false;
    bool from_zero = false; ///< Each is in 0..above-1.

    /// For each value here, the value of `earlier` that was in scope.
    std::vector<std::int64_t> in_scope(const Column& earlier) const;
};

/// Fills in the numbers of `column` and its relations to those in `scope`, given the item `before` it on its line.
/// A value that proves to be its length becomes a count.
void relate(Column& column, std::span<Column* const> scope, const Column* before, Widening bounds);

/// What follows the colon in the item for `column`: "1..n", "[a-z]{m}" and so on.
std::string domain_of(const Column& column, Widening bounds);

/// The least and the most passes, for a repeat that no value counts.
std::string range_of_passes(std::span<const std::size_t> passes, Widening bounds);

/// The range of the values seen, or of their lengths, for a comment.
Message seen_in(const Column& column);

} // namespace puri::spec::infer
