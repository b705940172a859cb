#include "spec/arithmetic.hpp"

namespace puri::spec {
namespace {

std::optional<Number> exact(Op op, Number a, Number b) {
    switch (op) {
    case Op::negate:
    case Op::subtract: return subtract(a, b);
    case Op::abs: return b.units < 0 ? subtract({}, b) : b;
    case Op::multiply: return multiply(a, b);
    case Op::divide: return divide(a.units, b.units);
    case Op::modulo: return modulo(a.units, b.units);
    case Op::power: return power(a.units, b.units);
    case Op::min:
    case Op::least: return std::min(a, b);
    case Op::max:
    case Op::greatest: return std::max(a, b);
    default: return add(a, b);
    }
}

} // namespace

Number combine(const Syntax& syntax, const Expr& expr, Number a, Number b) {
    if ((expr.op == Op::divide || expr.op == Op::modulo) && b.units == 0)
        throw Error(syntax.place(expr.where),
                    say("`{}` divides by zero", "`{}`: 0으로 나눕니다", syntax.quote(expr.where)));
    if (expr.op == Op::power && b.units < 0)
        throw Error(syntax.place(expr.where),
                    say("`{}` has a negative exponent", "`{}`: 지수가 음수입니다", syntax.quote(expr.where)));
    if (const auto result = exact(expr.op, a, b)) return *result;
    throw Error(
        syntax.place(expr.where),
        say("overflow: `{}` does not fit 128 bits", "오버플로: `{}` 값이 128비트를 넘습니다", syntax.quote(expr.where)),
        say("use smaller bounds; a longer number is described as text",
            "범위를 줄이세요. 더 긴 수는 문자열로 적습니다"));
}

} // namespace puri::spec
