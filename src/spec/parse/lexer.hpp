#pragma once

#include "spec/syntax.hpp"

#include <string_view>
#include <utility>

namespace puri::spec {

/// A cursor over a spec's text. Spaces are skipped everywhere but in an item, outside its brackets.
class Lexer {
public:
    explicit Lexer(const Syntax& syntax) : syntax_(syntax), text_(syntax.text) {}

    /// Whether spaces end what is being read.
    bool tight = false;

    /// Where the next symbol starts, and where the last one ended.
    std::size_t start();
    std::size_t offset() const { return offset_; }
    void go_to(std::size_t offset) { offset_ = offset; }

    /// The next character, or 0 at the end.
    char peek();
    bool at_end() { return start() == text_.size(); }
    bool at_statement_end();

    /// Each moves on only if that comes next.
    bool take(std::string_view symbol);
    bool take_keyword(std::string_view keyword);
    std::optional<std::string> take_name();
    std::optional<Number> take_number();
    std::optional<std::string> take_quoted();
    std::optional<std::string> take_class();

    /// What the round bracket that comes next opens: `(n+1)`, `(0..23)` or `("a"[0-9])`.
    enum class Bracket { none, arithmetic, number, group };
    Bracket next_bracket();

    /// The character after the next one, past any spaces.
    char peek_second() { return at(text_.find_first_not_of(" \t", start() + 1)); }

    /// How many digits come next, if they start with a zero that could be left out. Else 0.
    std::size_t padded_digits();

    /// Skips white space, comments and any of `also`.
    void skip_gaps(std::string_view also);

    /// Fails with "expected WHAT", what stands there instead, and advice.
    [[noreturn]] void expected(const Message& what);
    [[noreturn]] void fail(std::size_t offset, Message cause, Message advice = {}) const;

    /// Guards the depth of the recursive descent.
    class Nested {
    public:
        explicit Nested(Lexer& lexer);
        ~Nested() { --lexer_.depth_; }
        Nested(const Nested&) = delete;
        Nested& operator=(const Nested&) = delete;

    private:
        Lexer& lexer_;
    };

    /// Reads with spaces allowed, up to and including `closer`.
    template <class Read>
    auto inside(std::string_view closer, const Read& read) {
        const bool was_tight = std::exchange(tight, false);
        auto result = read();
        if (!take(closer)) expected(verbatim("`" + std::string(closer) + "`"));
        tight = was_tight;
        return result;
    }

private:
    char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }
    std::string_view word();
    char take_letter(std::size_t opening, char closer);

    const Syntax& syntax_;
    std::string_view text_;
    std::size_t offset_ = 0;
    std::size_t depth_ = 0;
};

} // namespace puri::spec
