#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace puri::learn {

// As much of C++ as validators use to read their input. Types and casts are dropped.

struct Expr {
    enum class Kind {
        unknown,
        number,
        text,
        letter,
        name,
        call,      ///< The object of a method or a field comes first: `s.size()` is `size(s)`.
        operation, ///< Also "[]", "?", and ":=" for a declaration. `++x` is `x += 1`.
    };
    Kind kind = Kind::unknown;
    std::string text; ///< The literal, the name, the function or the operator.
    std::vector<Expr> parts;

    bool is(std::string_view sign) const { return kind == Kind::operation && text == sign; }
    bool calls(std::string_view name) const { return kind == Kind::call && text == name; }
    bool assigns() const;
};

struct Statement {
    enum class Kind {
        expression,
        block,
        branch, ///< Its parts are what follows `if`, and what follows `else`.
        loop,   ///< Its parts are the start, the step and the body.
        each,   ///< `for (name : list)`, with the expression `name := list`. Its one part is the body.
        stop,   ///< `break`
        skip,   ///< `continue`
        leave,  ///< `return`
    };
    Kind kind = Kind::block;
    Expr expr;
    std::vector<Statement> parts;
};

struct Function {
    std::vector<std::string> parameters;
    Statement body;
};

struct Program {
    Statement globals;
    std::map<std::string, Function> functions; ///< Named lambdas among them.
};

/// Never fails: what it cannot follow is left out, or becomes an unknown expression.
Program parse(std::string_view source);

/// Whether `test` holds for any expression within `statement`.
bool any_in(const Statement& statement, const std::function<bool(const Expr&)>& test);

/// Whether `statement` may be left early, by a jump that no loop within it takes.
bool may_jump(const Statement& statement);

} // namespace puri::learn
