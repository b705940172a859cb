#pragma once

#include "spec/parse/scanner.hpp"

namespace puri::spec {

/// Comparisons, joined by `and`, `or` and `not`.
Expr parse_condition(Scanner& scanner);

/// Arithmetic.
Expr parse_value(Scanner& scanner);

/// Values with commas between them.
std::vector<Expr> parse_values(Scanner& scanner);

/// LO..HI, or a single value.
Range parse_range(Scanner& scanner);

} // namespace puri::spec
