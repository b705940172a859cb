#pragma once

#include "statement/rules/shape.hpp"

namespace puri::statement {

/// `value` with variables in place of its names. Nothing if one is unknown, or stands for several.
std::optional<Formula> value_in(const Shape& shape, const Formula& value);

/// The same for a condition, which is repeated for each variable that a name stands for.
std::optional<Formulas> conditions_in(const Shape& shape, const Formula& condition);

} // namespace puri::statement
