#include "format/learn/tokens.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <cctype>

namespace puri::learn {
namespace {

std::string take(std::string_view& rest, std::size_t length) {
    const std::string_view head = rest.substr(0, length);
    rest.remove_prefix(head.size());
    return std::string(head);
}

/// What comes before `end`, which is taken too.
std::string take_until(std::string_view& rest, std::string_view end) {
    std::string head = take(rest, rest.find(end));
    take(rest, end.size());
    return head;
}

Token take_quoted(std::string_view& rest) {
    const std::string quote = take(rest, 1);
    std::string text;
    while (!rest.empty() && !rest.starts_with(quote)) {
        std::string next = take(rest, 1);
        if (next == "\\") {
            next = take(rest, 1);
            next = next == "n" ? "\n" : next == "t" ? "\t" : next == "r" ? "\r" : next;
        }
        text += next;
    }
    take(rest, 1);
    return {quote == "'" ? Token::Kind::letter : Token::Kind::text, text};
}

Token take_number(std::string_view& rest) {
    std::string digits;
    while (!rest.empty() &&
           (is_name_letter(rest[0]) || contains(".'", rest[0]) || (contains("+-", rest[0]) && digits.ends_with('e'))))
        digits += take(rest, 1);
    std::erase(digits, '\'');
    return {Token::Kind::number, digits};
}

Token take_token(std::string_view& rest) {
    if (rest.starts_with("R\"")) {
        const std::string end = ")" + take_until(rest, "(").substr(2) + "\"";
        return {Token::Kind::text, take_until(rest, end)};
    }
    if (rest[0] == '"' || rest[0] == '\'') return take_quoted(rest);
    if (is_digit(rest[0])) return take_number(rest);
    if (is_name_letter(rest[0]))
        return {Token::Kind::name, take(rest, std::ranges::find_if_not(rest, is_name_letter) - rest.begin())};
    const auto pairs = split_words("<= >= == != && || ++ -- += -= *= /= %= |= &= ^= << >> -> ::");
    return {Token::Kind::sign, take(rest, std::ranges::count(pairs, rest.substr(0, 2)) + 1)};
}

bool pair_brackets(std::vector<Token>& tokens) {
    constexpr std::size_t deepest = 64;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < tokens.size() && open.size() <= deepest; ++at) {
        const Token& token = tokens[at];
        if (token.is("(") || token.is("[") || token.is("{")) open.push_back(at);
        if (!token.is(")") && !token.is("]") && !token.is("}")) continue;
        if (open.empty()) return false;
        tokens[open.back()].partner = at;
        open.pop_back();
    }
    return open.empty();
}

} // namespace

std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens;
    while (!source.empty()) {
        if (is_space(source[0]))
            take(source, 1);
        else if (source.starts_with("//") || source.starts_with('#'))
            take_until(source, "\n");
        else if (source.starts_with("/*"))
            take_until(source, "*/");
        else
            tokens.push_back(take_token(source));
    }
    if (!pair_brackets(tokens)) tokens.clear();
    return tokens;
}

} // namespace puri::learn
