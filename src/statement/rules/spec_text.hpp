#pragma once

#include "statement/rules/shape.hpp"

namespace puri::statement {

/// A condition in its plain form, with the comment that goes beside it.
struct Rule {
    Formula condition;
    std::string comment;
};

using Rules = std::vector<Rule>;

Formulas conditions_of(const Rules& rules);

/// The spec of an input. Each number must be bounded by `rules`, and each text have its `letters`, its `one_of` or a
/// `pattern`. Nothing if a rule cannot be said anywhere.
std::optional<std::string> spec_text(const Shape& shape, const Rules& rules);

} // namespace puri::statement
