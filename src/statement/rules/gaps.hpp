#pragma once

#include "functions/arguments.hpp"
#include "statement/rules/spec_text.hpp"

// A statement may leave out a bound, or the letters of a text. A spec cannot.

namespace puri::statement {

/// For each example, the value of each item of the spec.
using Sightings = std::vector<std::vector<functions::Argument>>;

/// `rules`, and the widest bounds in place of the missing ones. That is for reading the examples.
Rules with_widest_bounds(const Shape& shape, Rules rules);

struct Completion {
    Rules guessed;             ///< For the hunt. Each guess has `guess_comment` beside it.
    std::optional<Rules> sure; ///< With no more than the examples show. Nothing if even that would be a guess.
};

Completion completed(const Shape& shape, const Rules& rules, const Sightings& examples,
                     const std::string& guess_comment);

/// Those that the rules leave without a greatest value.
std::vector<std::size_t> unbounded_variables(const Shape& shape, const Rules& rules);

} // namespace puri::statement
