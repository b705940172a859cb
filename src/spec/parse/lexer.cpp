#include "spec/parse/lexer.hpp"

#include "spec/parse/advice.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <array>

namespace puri::spec {
namespace {

constexpr std::size_t most_nesting = 64;
constexpr std::array keywords{"repeat", "until", "as", "either", "or", "and", "not", "require", "blank"};

bool is_word_letter(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

} // namespace

Lexer::Nested::Nested(Lexer& lexer) : lexer_(lexer) {
    if (lexer.depth_ > most_nesting) // The value in the innermost level takes one more.

        lexer.fail(lexer.start(), say("the spec is nested more than {} levels deep",
                                      "명세가 {}단계보다 깊게 중첩되어 있습니다", most_nesting));
    ++lexer.depth_;
}

std::size_t Lexer::start() {
    return tight ? offset_ : std::min(text_.find_first_not_of(" \t\r", offset_), text_.size());
}

char Lexer::peek() {
    return at(start());
}

bool Lexer::at_statement_end() {
    return at_end() || contains("\r\n;#}", peek());
}

bool Lexer::take(std::string_view symbol) {
    if (!text_.substr(start()).starts_with(symbol)) return false;
    offset_ = start() + symbol.size();
    return true;
}

std::string_view Lexer::word() {
    const std::string_view rest = text_.substr(start());
    return {rest.begin(), std::ranges::find_if_not(rest, is_word_letter)};
}

bool Lexer::take_keyword(std::string_view keyword) {
    return word() == keyword && take(keyword);
}

std::optional<std::string> Lexer::take_name() {
    const std::string_view name = word();
    if (name.empty() || is_digit(name[0]) || std::ranges::find(keywords, name) != keywords.end()) return std::nullopt;
    take(name);
    return std::string(name);
}

std::optional<Number> Lexer::take_number() {
    if (!is_digit(peek())) return std::nullopt;
    const std::size_t begin = offset_ = start();
    Number number;
    const auto append = [&](int digit) {
        if (__builtin_mul_overflow(number.units, 10, &number.units) ||
            __builtin_add_overflow(number.units, digit, &number.units))
            fail(begin, say("overflow: this number does not fit 128 bits", "오버플로: 128비트를 넘는 수입니다"),
                 long_number_advice());
    };
    const auto digit_follows = [&](char mark) { return at(offset_) == mark && is_digit(at(offset_ + 1)); };
    for (; is_digit(at(offset_)) || digit_follows('_'); ++offset_)
        if (at(offset_) != '_') append(at(offset_) - '0');
    if (digit_follows('.'))
        for (++offset_; is_digit(at(offset_)); ++number.places) append(at(offset_++) - '0');
    if (digit_follows('e')) {
        int exponent = 0;
        for (++offset_; is_digit(at(offset_)) && exponent < 1000;) exponent = exponent * 10 + (at(offset_++) - '0');
        for (number.places -= exponent; number.places < 0; ++number.places) append(0);
    }
    if (is_word_letter(at(offset_))) expected(say("the end of the number", "수의 끝"));
    return trimmed(number);
}

char Lexer::take_letter(std::size_t opening, char closer) {
    if (at(offset_) == '\\') {
        const char next = at(++offset_);
        if (is_word_letter(next) && next != '_')
            fail(offset_ - 1, say("`\\` escapes only punctuation", "`\\` 뒤에는 문장 부호만 올 수 있습니다"),
                 say("list the characters, as in `[0-9]`", "`[0-9]`처럼 문자를 직접 적으세요"));
    }
    const char letter = at(offset_);
    if (offset_ >= text_.size() || letter == '\n' || letter == '\r')
        fail(opening, say("this is never closed by `{}`", "닫는 `{}` 기호가 없습니다", closer));
    if (letter < ' ' || letter > '~')
        fail(offset_, say("text in a spec must be printable ASCII", "명세의 문자열에는 ASCII 문자만 쓸 수 있습니다"));
    ++offset_;
    return letter;
}

std::optional<std::string> Lexer::take_quoted() {
    const std::size_t opening = start();
    if (!take("\"")) return std::nullopt;
    std::string text;
    while (at(offset_) != '"') text += take_letter(opening, '"');
    ++offset_;
    if (text.empty())
        fail(opening, say("quoted text cannot be empty", "따옴표 안이 비어 있습니다"),
             say("an empty line is written `blank`", "빈 줄은 `blank`로 적습니다"));
    return text;
}

std::optional<std::string> Lexer::take_class() {
    const std::size_t opening = start();
    if (!take("[")) return std::nullopt;
    std::string letters;
    while (at(offset_) != ']') {
        const std::size_t begin = offset_;
        const char first = take_letter(opening, ']');
        char last = first;
        if (at(offset_) == '-' && at(offset_ + 1) != ']') {
            ++offset_;
            last = take_letter(opening, ']');
        }
        if (last < first)
            fail(begin, say("{}-{} runs backwards", "{}-{} 범위의 순서가 거꾸로입니다", first, last),
                 say("write `{}-{}`; a minus sign itself goes first or last",
                     "`{}-{}`처럼 쓰세요. 빼기 기호 자체는 맨 앞이나 맨 뒤에 둡니다", last, first));
        for (char letter = first; letter <= last; ++letter)
            if (!contains(letters, letter)) letters += letter;
    }
    ++offset_;
    if (letters.empty()) fail(opening, say("this class holds no character", "문자 집합이 비어 있습니다"));
    return letters;
}

Lexer::Bracket Lexer::next_bracket() {
    if (peek() != '(') return Bracket::none;
    if (contains("\"[{", at(text_.find_first_not_of("( \t", start())))) return Bracket::group;
    std::size_t depth = 0;
    bool is_quoted = false;
    for (std::size_t here = start(); here < text_.size() && text_[here] != '\n'; ++here) {
        const char sign = text_[here];
        if (sign == '\\') ++here;
        if (sign == '"') is_quoted = !is_quoted;
        if (is_quoted) continue;
        if (sign == '(') ++depth;
        if (sign == ')' && --depth == 0) break;
        if (sign == '.' && at(here + 1) == '.') return depth == 1 ? Bracket::number : Bracket::group;
    }
    return Bracket::arithmetic;
}

std::size_t Lexer::padded_digits() {
    const std::string_view digits = word();
    return digits.size() > 1 && digits[0] == '0' && std::ranges::all_of(digits, is_digit) ? digits.size() : 0;
}

void Lexer::skip_gaps(std::string_view also) {
    while (true) {
        offset_ = start();
        if (peek() == '#')
            offset_ = std::min(text_.find('\n', offset_), text_.size());
        else if (peek() == '\n' || contains(also, peek()))
            ++offset_;
        else
            return;
    }
}

void Lexer::expected(const Message& what) {
    const std::size_t here = start();
    const std::string_view next = text_.substr(here, text_.find_first_of(" \t\r\n", here) - here);
    Message found = verbatim("`" + visible_head(next, 20) + "`");
    if (next.empty()) found = peek() == ' ' || peek() == '\t' ? say("a space", "공백") : say("nothing more", "줄의 끝");
    fail(here, say("expected {}, found {}", "{} 자리인데 {}입니다", what, found), likely_advice(text_, here));
}

void Lexer::fail(std::size_t offset, Message cause, Message advice) const {
    throw Error(syntax_.place({offset, offset}), std::move(cause), std::move(advice));
}

} // namespace puri::spec
