#pragma once

#include "spec/syntax.hpp"

namespace puri::spec {

/// `a` and `b` under the operation of `expr`; a sum adds. Throws an Error where that has no value.
Number combine(const Syntax& syntax, const Expr& expr, Number a, Number b);

/// An arithmetic expression other than `len`, given the values of its arguments.
template <class ValueOf>
Number calculate(const Syntax& syntax, const Expr& expr, const ValueOf& value_of) {
    Number result = value_of(expr.args[0]);
    if (expr.args.size() == 1) return combine(syntax, expr, {}, result);
    for (std::size_t i = 1; i < expr.args.size(); ++i) result = combine(syntax, expr, result, value_of(expr.args[i]));
    return result;
}

} // namespace puri::spec
