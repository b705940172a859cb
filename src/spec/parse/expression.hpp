#pragma once

#include "spec/parse/lexer.hpp"

namespace puri::spec {

/// Comparisons, joined by `and`, `or` and `not`.
Expr parse_condition(Lexer& lexer);

/// Arithmetic.
Expr parse_value(Lexer& lexer);

/// Values with commas between them.
std::vector<Expr> parse_values(Lexer& lexer);

/// LO..HI, or a single value.
Range parse_range(Lexer& lexer);

/// LO..HI.
Range parse_bounds(Lexer& lexer);

} // namespace puri::spec
