#include "format/learn/cursor.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace puri::learn {
namespace {

/// Every operator adds a level to the tree, so this bounds the depth of all that walks it.
constexpr int most_operators = 300;

bool is_among(const Token& token, std::string_view words) {
    return std::ranges::any_of(split_words(words), [&](std::string_view word) { return token.is(word); });
}

bool is_number_type(const Token& token) {
    return is_among(token, "int long unsigned signed short char bool double float size_t ll int64 int64_t uint64_t "
                           "i64 __int128 __int128_t void std ::");
}

/// From 1 for an assignment, upwards. 0 for a token that is no binary operator.
std::size_t precedence_of(const Token& token) {
    constexpr std::array levels{
        "= += -= *= /= %= |= &= ^= ?", "||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"};
    for (std::size_t level = 0; level < levels.size(); ++level)
        if (is_among(token, levels[level])) return level + 1;
    return 0;
}

Expr stepped(const Token& sign, Expr variable) {
    return {Expr::Kind::operation, sign.is("++") ? "+=" : "-=", {std::move(variable), {Expr::Kind::number, "1"}}};
}

class ExpressionParser {
public:
    ExpressionParser(Cursor tokens, int& operators) : rest_(tokens), operators_(operators) {}

    std::vector<Expr> list() {
        std::vector<Expr> all;
        while (!rest_.empty()) {
            Expr next = binary(1);
            all.push_back(rest_.take_until(",").empty() ? std::move(next) : Expr());
        }
        return all;
    }

private:
    bool has_room() { return ++operators_ < most_operators; }
    std::vector<Expr> bracketed() { return ExpressionParser(rest_.take_brackets(), operators_).list(); }

    Expr binary(std::size_t weakest) {
        Expr left = unary();
        for (std::size_t level = 0; (level = precedence_of(rest_.peek())) >= weakest && has_room();) {
            Expr joined{Expr::Kind::operation, rest_.take().text};
            joined.parts.push_back(std::move(left));
            if (joined.is("?")) joined.parts.push_back(ExpressionParser(rest_.take_until(":"), operators_).binary(1));
            joined.parts.push_back(binary(level == 1 ? 1 : level + 1));
            left = std::move(joined);
        }
        return left;
    }

    bool skip_cast() {
        if (!rest_.peek().is("(")) return false;
        Cursor after = rest_;
        Cursor type = after.take_brackets();
        while (is_number_type(type.peek())) type.take();
        if (type.empty()) rest_ = after;
        return type.empty();
    }

    Expr unary() {
        while (skip_cast() || rest_.accept("+")) continue;
        if (!is_among(rest_.peek(), "- ! ~ * & ++ --") || !has_room()) return with_suffixes(primary());
        const Token& sign = rest_.take();
        if (sign.is("++") || sign.is("--")) return stepped(sign, unary());
        if (sign.is("-")) return {Expr::Kind::operation, "-", {{Expr::Kind::number, "0"}, unary()}};
        return sign.is("!") ? Expr{Expr::Kind::operation, "!", {unary()}} : Expr{Expr::Kind::unknown, "", {unary()}};
    }

    Expr with_suffixes(Expr expr) {
        while (is_among(rest_.peek(), "[ . -> ++ --") && has_room()) {
            if (rest_.peek().is("[")) {
                std::vector<Expr> index = bracketed();
                expr = {Expr::Kind::operation, "[]", {std::move(expr), index.empty() ? Expr() : std::move(index[0])}};
            } else if (rest_.accept(".") || rest_.accept("->")) {
                Expr call{Expr::Kind::call, rest_.take().text};
                if (rest_.peek().is("(")) call.parts = bracketed();
                call.parts.insert(call.parts.begin(), std::move(expr));
                expr = std::move(call);
            } else {
                expr = stepped(rest_.take(), std::move(expr));
            }
        }
        return expr;
    }

    Expr primary() {
        if (rest_.peek().opens()) {
            std::vector<Expr> inside = bracketed();
            return inside.size() == 1 ? std::move(inside[0]) : Expr{Expr::Kind::unknown, "", std::move(inside)};
        }
        const Token& token = rest_.take();
        if (token.kind == Token::Kind::name) return named(token);
        if (token.kind == Token::Kind::number) return {Expr::Kind::number, token.text};
        if (token.kind == Token::Kind::letter) return {Expr::Kind::letter, token.text};
        if (token.kind != Token::Kind::text) return {};
        Expr text{Expr::Kind::text, token.text};
        while (rest_.peek().kind == Token::Kind::text) text.text += rest_.take().text;
        return text;
    }

    Expr named(const Token& first) {
        const Token* name = &first;
        while (rest_.accept("::")) name = &rest_.take();
        if (name->is("numeric_limits")) {
            const std::string type = rest_.peek(1).is("int") ? "INT" : "LLONG";
            rest_.take_until("::");
            const bool greatest = rest_.take().is("max");
            rest_.take();
            return {Expr::Kind::name, type + (greatest ? "_MAX" : "_MIN")};
        }
        if (Cursor after = rest_; after.skip_template() && after.peek().is("(")) rest_ = after;
        if (!rest_.peek().is("(")) return {Expr::Kind::name, name->text};
        std::vector<Expr> arguments = bracketed();
        if (arguments.size() == 1 && (name->is("static_cast") || is_number_type(*name))) return std::move(arguments[0]);
        return {Expr::Kind::call, name->text, std::move(arguments)};
    }

    Cursor rest_;
    int& operators_;
};

} // namespace

bool Cursor::skip_template() {
    Cursor after = *this;
    for (int depth = after.accept("<") ? 1 : -1; depth >= 0;) {
        if (depth == 0) {
            *this = after;
            return true;
        }
        const Token& token = after.take();
        if (token.kind == Token::Kind::sign && !is_among(token, "< > >> , :: (")) break;
        depth += token.is("<") ? 1 : token.is(">") ? -1 : token.is(">>") ? -2 : 0;
    }
    return false;
}

std::vector<Expr> expressions_in(Cursor tokens) {
    int operators = 0;
    return ExpressionParser(tokens, operators).list();
}

Expr expression_in(Cursor tokens) {
    std::vector<Expr> all = expressions_in(tokens);
    return all.size() == 1 ? std::move(all[0]) : Expr();
}

} // namespace puri::learn
