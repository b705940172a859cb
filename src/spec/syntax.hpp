#pragma once

#include "spec/number.hpp"
#include "text/error.hpp"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace puri::spec {

/// An index into Syntax::fields.
using FieldId = std::size_t;

/// The whole input counts as a repeat of one pass.
constexpr FieldId root = 0;

/// Bytes of the spec's own text.
struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;
};

enum class Type { integer, real, letter, text, word, truth };

constexpr bool is_numeric(Type type) {
    return type == Type::integer || type == Type::real;
}

// clang-format off
enum class Op {
    number, text, name, call, index,
    ordinal, // A repeat's pass number, or `i` in an array.
    branch,  // 1 if an either took one of the branches that the arguments number, and else 0.
    negate, add, subtract, multiply, divide, modulo, power, abs, len, min, max,
    less, at_most, equal, unequal, both, either, opposite,
    running_sum, sum, least, greatest, count, distinct, sorted, increasing, prime, balanced,
    simple, connected, tree, acyclic,
};
// clang-format on

constexpr bool is_arithmetic(Op op) {
    return op >= Op::negate && op <= Op::max;
}
constexpr bool is_comparison(Op op) {
    return op >= Op::less && op <= Op::unequal;
}
constexpr bool is_graph_condition(Op op) {
    return op >= Op::simple;
}

struct Expr {
    Op op = Op::number;
    Extent where;
    std::vector<Expr> args;
    Number number;
    std::string text; ///< Quoted text, or a name.

    // The rest is filled in by `check`.
    Type type = Type::integer;
    std::size_t depth = 0;      ///< Levels of list around the value.
    FieldId field = root;       ///< What a name stands for; the repeat of a running sum.
    std::size_t level = 0;      ///< How many of that field's repeats are also around this name.
    std::size_t slot = 0;       ///< Where a walk keeps what it knows about this expression.
    std::vector<FieldId> reads; ///< The value can change only when one of these does.
    std::vector<Expr> least_vertex, greatest_vertex;
    std::optional<std::int64_t> least_rank; ///< `permutation` is a `distinct` that leaves no gap from this value on.

    bool constant() const { return reads.empty(); }
    bool depends_on(FieldId id) const { return std::ranges::find(reads, id) != reads.end(); }
};

/// LO..HI. A single value stands for both.
struct Range {
    Expr low;
    Expr high;
    bool single = false;
};

/// One part of the description of a text.
struct Piece {
    enum class Kind {
        letters, ///< `[a-z]{1..9}`: a run of characters from one class.
        number,  ///< `(00..23)`
        group,   ///< `("a" | "b"[0-9]){1..9}`: some passes, each of which takes one of the options.
    };
    std::string letters; ///< All that it may hold: in the order written, each once.
    std::bitset<256> allows;
    Range length; ///< In characters, or in passes of a group. Of a number, its values.
    Kind kind = Kind::letters;
    std::size_t width = 0; ///< Zeros fill a number up to this many digits.
    std::vector<std::vector<Piece>> options;

    bool holds(char letter) const { return allows[static_cast<unsigned char>(letter)]; }
};

/// Calls `visit` on each of `pieces` and on all those inside them.
template <class Pieces, class Visit>
void for_each_piece(Pieces& pieces, const Visit& visit) {
    for (auto& piece : pieces) {
        visit(piece);
        for (auto& option : piece.options) for_each_piece(option, visit);
    }
}

struct Domain {
    enum class Kind { integer, real, set, text };
    Kind kind = Kind::integer;
    Extent where;
    Range range;
    int places = 0;
    std::vector<Expr> members;
    std::vector<Piece> pieces;

    /// Every expression in it.
    std::vector<const Expr*> expressions() const;

    /// Whether it is text that holds a number or a group, and so is changed part by part and not letter by letter.
    bool is_compound() const;
};

struct Item {
    /// A binary tree is two arrays side by side: its values from left to right, and then their depths.
    enum class Form { plain, tree_values, tree_depths };

    std::string name; ///< Empty for a literal, which is a set of one.
    Extent where;
    std::optional<Expr> count;
    Domain domain;
    Form form = Form::plain;

    FieldId field = root;
    bool ends_line = false;
    bool spaced = false;     ///< It may hold a space, and so takes the rest of its line.
    bool positional = false; ///< Its domain uses `i`.
    std::string literal;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
    enum class Kind { line, repeat, either, require, adjacency };
    enum class Until { count, eof, blank, line };
    Kind kind = Kind::line;
    Extent where;
    std::vector<Item> items;
    std::vector<Block> blocks; ///< A repeat's body, or an either's branches.
    Range passes;
    Until until = Until::count;
    std::string closing_line;
    /// What follows `as`. A function's parameter of that name gets a line's values, a repeat's rows, or the
    /// adjacency lists. Inside a repeat it is the pass number.
    std::optional<Expr> as_name;
    Expr condition; ///< Or, for adjacency lists, the call `directed(u, v)` or `undirected(u, v)`.

    FieldId field = root;     ///< Of a repeat or an either.
    FieldId end_field = root; ///< The fields declared inside lie between the two.
};

/// Hands each statement to the member of `visitor` that is named after its kind, until one returns false.
template <class Visitor>
bool visit_block(Visitor& visitor, const Block& statements) {
    return std::ranges::all_of(statements, [&](const Statement& statement) {
        switch (statement.kind) {
        case Statement::Kind::line: return visitor.line(statement);
        case Statement::Kind::repeat: return visitor.repeat(statement);
        case Statement::Kind::either: return visitor.either(statement);
        case Statement::Kind::require: return visitor.require(statement);
        default: return true;
        }
    });
}

/// One column of the value tree: a name, a repeat's passes, or an either's choices.
struct Field {
    enum class Role { single, array, repeat, choice };
    std::string name;
    Role role = Role::single;
    Type type = Type::integer;
    std::vector<FieldId> loops; ///< The repeats around it, from the root inwards.
    bool conditional = false;   ///< It lies in a branch of an either.
    std::vector<const Item*> items;
    const Statement* statement = nullptr;
    std::vector<FieldId> members;  ///< Of a repeat: the fields directly inside.
    std::vector<const Expr*> sums; ///< Of a repeat: the running sums over its passes.

    bool is_list() const { return role == Role::array || role == Role::repeat; }
    bool has_form(Item::Form form) const { return !items.empty() && items[0]->form == form; }
    bool is_compound() const { return !items.empty() && items[0]->domain.is_compound(); }
};

/// A parsed and checked spec. Its fields point into its body, so it stays where it was made.
struct Syntax {
    std::string origin;
    std::string text;
    Block body;
    std::vector<Field> fields;
    std::size_t slots = 0;

    std::string quote(Extent where) const;
    Place place(Extent where) const { return place_at(origin, text, where.begin); }
};

/// Calls `visit` on `expr` and on everything in it.
template <class Visit>
void for_each_part(const Expr& expr, const Visit& visit) {
    visit(expr);
    for (const Expr& arg : expr.args) for_each_part(arg, visit);
}

/// The fields that `expr` names, with repeats.
std::vector<FieldId> names_in(const Expr& expr);

/// The parts of a condition that must all hold.
std::vector<const Expr*> conjuncts(const Expr& condition);

} // namespace puri::spec
