#pragma once

#include "statement/rules/shape.hpp"

namespace puri::statement {

/// A condition on variables, put as the spec language would have it: `A[i] != A[j]` is `distinct(A)`, and every
/// comparison of numbers but `!=` is a `<=`. Nothing if it has no such form.
std::optional<Formulas> in_plain_form(const Shape& shape, const Formula& condition);

} // namespace puri::statement
