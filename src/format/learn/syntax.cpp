#include "format/learn/syntax.hpp"

#include <algorithm>

namespace puri::learn {
namespace {

bool any_in(const Expr& expr, const std::function<bool(const Expr&)>& test) {
    return test(expr) || std::ranges::any_of(expr.parts, [&](const Expr& part) { return any_in(part, test); });
}

bool may_return(const Statement& statement) {
    return statement.kind == Statement::Kind::leave || std::ranges::any_of(statement.parts, may_return);
}

} // namespace

bool Expr::assigns() const {
    return kind == Kind::operation && text.ends_with('=') && !is("==") && !is("!=") && !is("<=") && !is(">=");
}

bool any_in(const Statement& statement, const std::function<bool(const Expr&)>& test) {
    return any_in(statement.expr, test) ||
           std::ranges::any_of(statement.parts, [&](const Statement& part) { return any_in(part, test); });
}

bool may_jump(const Statement& statement) {
    using enum Statement::Kind;
    if (statement.kind == loop || statement.kind == each) return may_return(statement);
    return statement.kind == stop || statement.kind == skip || statement.kind == leave ||
           std::ranges::any_of(statement.parts, may_jump);
}

} // namespace puri::learn
