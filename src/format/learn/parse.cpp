#include "format/learn/cursor.hpp"

namespace puri::learn {
namespace {

using Kind = Statement::Kind;

/// If `tokens` start with a type and then a name, takes the type.
bool skip_type(Cursor& tokens) {
    Cursor rest = tokens;
    bool found = false;
    while (rest.peek().kind == Token::Kind::name) {
        rest.take();
        rest.skip_template();
        if (rest.accept("::")) continue;
        while (rest.accept("&") || rest.accept("*")) continue;
        if (rest.peek().kind != Token::Kind::name) break;
        tokens = rest;
        found = true;
    }
    return found;
}

std::vector<std::string> parameters_in(Cursor tokens) {
    std::vector<std::string> names;
    while (!tokens.empty()) {
        skip_type(tokens);
        names.push_back(tokens.take_until(",").peek().text);
    }
    return names;
}

Expr declaration(const std::string& name, Expr value) {
    return {Expr::Kind::operation, ":=", {{Expr::Kind::name, name}, std::move(value)}};
}

/// `a = 1, b, c("x")`, after their type. A number in brackets is more likely a size than a value.
std::vector<Expr> declarations(Cursor tokens) {
    std::vector<Expr> all;
    while (!tokens.empty()) {
        Cursor one = tokens.take_until(",");
        const std::string name = one.take().text;
        const bool has_value = one.accept("=") || (one.peek().is("(") && one.peek(1).kind == Token::Kind::text);
        all.push_back(declaration(name, has_value ? expression_in(one) : Expr()));
    }
    return all;
}

class StatementParser {
public:
    Program program;

    Statement block(Cursor tokens) {
        Statement all;
        while (!tokens.empty()) all.parts.push_back(statement(tokens));
        return all;
    }

private:
    /// A long chain of `else if` nests without brackets.
    static constexpr int deepest = 200;

    Statement statement(Cursor& tokens) {
        if (depth_ == deepest) {
            tokens.take();
            return {};
        }
        ++depth_;
        Statement next = statement_at(tokens);
        --depth_;
        return next;
    }

    Statement statement_at(Cursor& tokens) {
        if (tokens.peek().is("{")) return block(tokens.take_brackets());
        if (tokens.accept("for")) return for_loop(tokens);
        if (tokens.accept("break")) return {Kind::stop};
        if (tokens.accept("continue")) return {Kind::skip};
        if (tokens.accept("return")) return {Kind::leave, expression_in(tokens.take_until(";"))};
        if (tokens.accept("if")) {
            Statement branch{Kind::branch, expression_in(tokens.take_brackets()), {statement(tokens)}};
            tokens.accept(";");
            branch.parts.push_back(tokens.accept("else") ? statement(tokens) : Statement());
            return branch;
        }
        if (tokens.accept("while"))
            return {Kind::loop, expression_in(tokens.take_brackets()), {{}, {}, statement(tokens)}};
        if (tokens.accept("do")) {
            Statement body = statement(tokens);
            tokens.accept("while");
            return {Kind::loop, expression_in(tokens.take_brackets()), {{}, {}, std::move(body)}};
        }
        if (tokens.accept("namespace")) {
            if (!tokens.peek().opens()) tokens.take();
            return {};
        }
        if (tokens.accept("switch")) {
            tokens.take();
            tokens.take();
            return {};
        }
        return function(tokens) ? Statement() : simple(tokens.take_until(";"));
    }

    Statement for_loop(Cursor& tokens) {
        Cursor head = tokens.take_brackets();
        Cursor start = head.take_until(";");
        Cursor list = start;
        list.take_until(":");
        if (head.empty() && !list.empty()) {
            skip_type(start);
            return {Kind::each, declaration(start.peek().text, expression_in(list)), {statement(tokens)}};
        }
        Expr condition = expression_in(head.take_until(";"));
        return {Kind::loop, std::move(condition), {simple(start), simple(head), statement(tokens)}};
    }

    /// Takes `TYPE NAME(PARAMETERS) {BODY}`, or `TYPE NAME = [CAPTURES](PARAMETERS) -> TYPE {BODY}`.
    bool function(Cursor& tokens) {
        Cursor rest = tokens;
        if (!skip_type(rest)) return false;
        const std::string name = rest.take().text;
        if (rest.accept("=") && !rest.take().is("[")) return false;
        if (!rest.peek().is("(")) return false;
        const Cursor parameters = rest.take_brackets();
        while (!rest.empty() && !rest.peek().is("{") && !rest.peek().is(";") && !rest.peek().is(",")) rest.take();
        if (!rest.peek().is("{")) return false;
        program.functions[name] = {parameters_in(parameters), block(rest.take_brackets())};
        tokens = rest;
        return true;
    }

    /// Declarations or expressions, with commas between them.
    static Statement simple(Cursor tokens) {
        Statement all;
        for (Expr& expr : skip_type(tokens) ? declarations(tokens) : expressions_in(tokens))
            all.parts.push_back({Kind::expression, std::move(expr)});
        return all.parts.size() == 1 ? std::move(all.parts[0]) : std::move(all);
    }

    int depth_ = 0;
};

} // namespace

Program parse(std::string_view source) {
    const std::vector<Token> tokens = tokens_of(source);
    StatementParser parser;
    parser.program.globals = parser.block(Cursor(tokens));
    return std::move(parser.program);
}

} // namespace puri::learn
