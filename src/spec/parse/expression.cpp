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

const Operator* take_operator(Scanner& scanner, std::span<const Operator> operators) {
    const auto found = std::ranges::find_if(operators, [&](const Operator& o) { return scanner.take(o.symbol); });
    return found == operators.end() ? nullptr : &*found;
}

/// The operation from `begin` up to what was read last.
template <class... Args>
Expr operation(const Scanner& scanner, Op op, std::size_t begin, Args... args) {
    Expr expr{op, {begin, scanner.offset()}};
    (expr.args.push_back(std::move(args)), ...);
    std::size_t parts = 0;
    for_each_part(expr, [&](const Expr&) { ++parts; });
    if (parts > most_parts)
        scanner.fail(begin,
                     say("this expression has more than {} parts", "식이 너무 깁니다(최대 {}개 항)", most_parts));
    return expr;
}

Expr atom(Scanner& scanner) {
    const std::size_t begin = scanner.start();
    Expr expr;
    if (const auto number = scanner.take_number()) {
        expr.number = *number;
    } else if (const auto text = scanner.take_quoted()) {
        expr = {.op = Op::text, .text = *text};
    } else if (scanner.take("(")) {
        expr = scanner.inside(")", [&] { return parse_condition(scanner); });
    } else if (const auto name = scanner.take_name()) {
        expr = {.op = scanner.take("(") ? Op::call : Op::name, .text = *name};
        if (expr.op == Op::call) expr.args = scanner.inside(")", [&] { return parse_values(scanner); });
    } else {
        scanner.expected(say("a value", "값"));
    }
    expr.where = {begin, scanner.offset()};
    return expr;
}

Expr factor(Scanner& scanner) {
    const Scanner::Nested nested(scanner);
    const std::size_t begin = scanner.start();
    if (scanner.take("-")) return operation(scanner, Op::negate, begin, factor(scanner));
    Expr base = atom(scanner);
    while (scanner.take("["))
        base = operation(scanner, Op::index, begin, std::move(base),
                         scanner.inside("]", [&] { return parse_value(scanner); }));
    return scanner.take("^") ? operation(scanner, Op::power, begin, std::move(base), factor(scanner)) : base;
}

Expr chain(Scanner& scanner, std::span<const Operator> operators, Expr (*operand)(Scanner&)) {
    const std::size_t begin = scanner.start();
    Expr left = operand(scanner);
    while (const Operator* next = take_operator(scanner, operators))
        left = operation(scanner, next->op, begin, std::move(left), operand(scanner));
    return left;
}

Expr product(Scanner& scanner) {
    return chain(scanner, multiplications, factor);
}

Expr comparison(Scanner& scanner) {
    const std::size_t begin = scanner.start();
    if (scanner.take_keyword("not")) {
        const Scanner::Nested nested(scanner);
        return operation(scanner, Op::opposite, begin, comparison(scanner));
    }
    Expr left = parse_value(scanner);
    std::optional<Expr> whole;
    while (const Operator* next = take_operator(scanner, comparisons)) {
        Expr right = parse_value(scanner);
        Expr link = operation(scanner, next->op, left.where.begin, left, right);
        if (next->mirrored) std::swap(link.args[0], link.args[1]);
        whole = whole ? operation(scanner, Op::both, begin, std::move(*whole), std::move(link)) : std::move(link);
        left = std::move(right);
    }
    return whole ? *whole : left;
}

Expr joined(Scanner& scanner, std::string_view keyword, Op op, Expr (*operand)(Scanner&)) {
    const std::size_t begin = scanner.start();
    Expr left = operand(scanner);
    while (scanner.take_keyword(keyword)) left = operation(scanner, op, begin, std::move(left), operand(scanner));
    return left;
}

Expr conjunction(Scanner& scanner) {
    return joined(scanner, "and", Op::both, comparison);
}

} // namespace

Expr parse_condition(Scanner& scanner) {
    return joined(scanner, "or", Op::either, conjunction);
}

Expr parse_value(Scanner& scanner) {
    return chain(scanner, additions, product);
}

std::vector<Expr> parse_values(Scanner& scanner) {
    std::vector<Expr> values;
    do values.push_back(parse_value(scanner));
    while (scanner.take(","));
    return values;
}

Range parse_range(Scanner& scanner) {
    Range range{parse_value(scanner)};
    range.single = !scanner.take("..");
    range.high = range.single ? range.low : parse_value(scanner);
    return range;
}

} // namespace puri::spec
