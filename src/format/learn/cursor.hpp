#pragma once

#include "format/learn/syntax.hpp"
#include "format/learn/tokens.hpp"

namespace puri::learn {

/// A stretch of tokens, which is used up from the front.
class Cursor {
public:
    explicit Cursor(const std::vector<Token>& tokens) : tokens_(&tokens), end_(tokens.size()) {}

    bool empty() const { return at_ >= end_; }

    /// Past the end, a token that is nothing.
    const Token& peek(std::size_t ahead = 0) const {
        static const Token nothing;
        return at_ + ahead < end_ ? (*tokens_)[at_ + ahead] : nothing;
    }

    bool accept(std::string_view word) {
        const bool found = peek().is(word);
        at_ += found ? 1 : 0;
        return found;
    }

    /// One token, or a pair of brackets with all that is in them.
    const Token& take() {
        const Token& first = peek();
        at_ = (first.opens() ? first.partner : at_) + 1;
        return first;
    }

    /// Takes a pair of brackets, and gives what is in them.
    Cursor take_brackets() {
        const Cursor inside = stretch(at_ + 1, peek().partner);
        take();
        return inside;
    }

    /// Takes all up to the first `sign` outside brackets, and the sign, which is not given.
    Cursor take_until(std::string_view sign) {
        const std::size_t begin = at_;
        while (!empty() && !peek().is(sign)) take();
        const Cursor before = stretch(begin, std::min(at_, end_));
        accept(sign);
        return before;
    }

    /// Takes `<...>` if it can only be a template's arguments.
    bool skip_template();

private:
    Cursor stretch(std::size_t begin, std::size_t end) const {
        Cursor part = *this;
        part.at_ = begin;
        part.end_ = end;
        return part;
    }

    const std::vector<Token>* tokens_;
    std::size_t at_ = 0;
    std::size_t end_;
};

/// All of `tokens` as one expression.
Expr expression_in(Cursor tokens);

/// All of `tokens` as expressions with commas between them.
std::vector<Expr> expressions_in(Cursor tokens);

} // namespace puri::learn
