#include "spec/parse/expression.hpp"

#include <array>
#include <span>

namespace puri::spec {
namespace {

constexpr std::size_t most_parts = 500;

struct Operator {
    std::string_view symbol;
    Op op;
    bool mirrored = false; ///< `a > b` is kept as `b < a`.
};

constexpr std::array<Operator, 6> comparisons{{{"<=", Op::at_most},
                                               {">=", Op::at_most, true},
                                               {"==", Op::equal},
                                               {"!=", Op::unequal},
                                               {"<", Op::less},
                                               {">", Op::less, true}}};
constexpr std::array<Operator, 2> additions{{{"+", Op::add}, {"-", Op::subtract}}};
constexpr std::array<Operator, 3> multiplications{{{"*", Op::multiply}, {"/", Op::divide}, {"%", Op::modulo}}};

const Operator* take_operator(Lexer& lexer, std::span<const Operator> operators) {
    const auto found = std::ranges::find_if(operators, [&](const Operator& o) { return lexer.take(o.symbol); });
    return found == operators.end() ? nullptr : &*found;
}

/// The operation from `begin` up to what was read last.
template <class... Args>
Expr operation(const Lexer& lexer, Op op, std::size_t begin, Args... args) {
    Expr expr{op, {begin, lexer.offset()}};
    (expr.args.push_back(std::move(args)), ...);
    std::size_t parts = 0;
    for_each_part(expr, [&](const Expr&) { ++parts; });
    if (parts > most_parts)
        lexer.fail(begin, say("this expression has more than {} parts", "식이 너무 깁니다(최대 {}개 항)", most_parts));
    return expr;
}

Expr atom(Lexer& lexer) {
    const std::size_t begin = lexer.start();
    Expr expr;
    if (const auto number = lexer.take_number()) {
        expr.number = *number;
    } else if (const auto text = lexer.take_quoted()) {
        expr = {.op = Op::text, .text = *text};
    } else if (lexer.take("(")) {
        expr = lexer.inside(")", [&] { return parse_condition(lexer); });
    } else if (const auto name = lexer.take_name()) {
        expr = {.op = lexer.take("(") ? Op::call : Op::name, .text = *name};
        if (expr.op == Op::call) expr.args = lexer.inside(")", [&] { return parse_values(lexer); });
    } else {
        lexer.expected(say("a value", "값"));
    }
    expr.where = {begin, lexer.offset()};
    return expr;
}

Expr factor(Lexer& lexer) {
    const Lexer::Nested nested(lexer);
    const std::size_t begin = lexer.start();
    if (lexer.take("-")) return operation(lexer, Op::negate, begin, factor(lexer));
    Expr base = atom(lexer);
    while (lexer.take("["))
        base =
            operation(lexer, Op::index, begin, std::move(base), lexer.inside("]", [&] { return parse_value(lexer); }));
    return lexer.take("^") ? operation(lexer, Op::power, begin, std::move(base), factor(lexer)) : base;
}

Expr chain(Lexer& lexer, std::span<const Operator> operators, Expr (*operand)(Lexer&)) {
    const std::size_t begin = lexer.start();
    Expr left = operand(lexer);
    while (const Operator* next = take_operator(lexer, operators))
        left = operation(lexer, next->op, begin, std::move(left), operand(lexer));
    return left;
}

Expr product(Lexer& lexer) {
    return chain(lexer, multiplications, factor);
}

Expr comparison(Lexer& lexer) {
    const std::size_t begin = lexer.start();
    if (lexer.take_keyword("not")) {
        const Lexer::Nested nested(lexer);
        return operation(lexer, Op::opposite, begin, comparison(lexer));
    }
    Expr left = parse_value(lexer);
    std::optional<Expr> whole;
    while (const Operator* next = take_operator(lexer, comparisons)) {
        Expr right = parse_value(lexer);
        Expr link = operation(lexer, next->op, left.where.begin, left, right);
        if (next->mirrored) std::swap(link.args[0], link.args[1]);
        whole = whole ? operation(lexer, Op::both, begin, std::move(*whole), std::move(link)) : std::move(link);
        left = std::move(right);
    }
    return whole ? *whole : left;
}

Expr joined(Lexer& lexer, std::string_view keyword, Op op, Expr (*operand)(Lexer&)) {
    const std::size_t begin = lexer.start();
    Expr left = operand(lexer);
    while (lexer.take_keyword(keyword)) left = operation(lexer, op, begin, std::move(left), operand(lexer));
    return left;
}

Expr conjunction(Lexer& lexer) {
    return joined(lexer, "and", Op::both, comparison);
}

} // namespace

Expr parse_condition(Lexer& lexer) {
    return joined(lexer, "or", Op::either, conjunction);
}

Expr parse_value(Lexer& lexer) {
    return chain(lexer, additions, product);
}

std::vector<Expr> parse_values(Lexer& lexer) {
    std::vector<Expr> values;
    do values.push_back(parse_value(lexer));
    while (lexer.take(","));
    return values;
}

Range parse_range(Lexer& lexer) {
    Range range{parse_value(lexer)};
    range.single = !lexer.take("..");
    range.high = range.single ? range.low : parse_value(lexer);
    return range;
}

Range parse_bounds(Lexer& lexer) {
    Range range = parse_range(lexer);
    if (range.single) lexer.expected(say("`..` and the greatest value", "`..`과 최댓값"));
    return range;
}

} // namespace puri::spec
