#pragma once

#include "hunt/guide/corpus.hpp"
#include "spec/vary.hpp"

#include <functional>

namespace puri::hunt {

// Two ways to make a comparison come out equal. Each gives another valid input, or nothing.

/// Puts one operand in the place of a value that the other seems to come from.
std::optional<std::string> with_operand(const spec::Dials& input, const run::ComparisonLog& met, spec::Random& random);

/// What the comparison meets on another input. Nothing if that is not known, or the tries have run out.
using Probe = std::function<std::optional<run::ComparisonLog>(const std::string& input)>;

/// Turns one dial after another, each as far as its effect on the operands says. That solves sums, products and
/// other steady functions of several values.
std::optional<std::string> nearer_to_equality(const spec::Dials& input, const run::ComparisonLog& met,
                                              const Probe& probe, spec::Random& random);

} // namespace puri::hunt
