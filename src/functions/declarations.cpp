#include "functions/declarations.hpp"

#include "text/words.hpp"

#include <algorithm>

namespace puri::functions {
namespace {

std::vector<std::string_view> without_modifiers(Tokens tokens) {
    std::vector<std::string_view> kept(tokens.begin(), tokens.end());
    std::erase_if(kept, [](std::string_view token) {
        return is_among(token, "public private protected static final inline constexpr const std : &");
    });
    return kept;
}

/// The tokens before number `at` that are on its line and in its declaration.
Tokens lead_of(Tokens tokens, std::size_t at) {
    std::size_t first = at;
    while (first > 0 && !is_among(tokens[first - 1], "; { } ( ) =") &&
           (first == at || !contains({tokens[first - 1].begin(), tokens[first].begin()}, '\n')))
        --first;
    return tokens.subspan(first, at - first);
}

bool starts_a_body(Tokens after) {
    const auto brace =
        std::ranges::find_if(after, [](std::string_view token) { return !run::is_word(token) && token != ","; });
    return brace != after.end() && *brace == "{";
}

Parameter parameter_of(Tokens declared, const std::function<Type(Tokens)>& type_of) {
    std::vector<std::string_view> type = without_modifiers({declared.begin(), std::ranges::find(declared, "=")});
    const auto name = std::ranges::find_if(type.rbegin(), type.rend(), run::is_word);
    if (name == type.rend()) return {text_of(declared), {.text = text_of(declared), .can_be_passed = false}};
    const std::string own(*name);
    type.erase(std::next(name).base());
    return {own, type_of(type)};
}

} // namespace

Bracketed split_until(Tokens rest, std::string_view closing) {
    Bracketed found;
    std::size_t start = 0;
    for (std::size_t at = 0, depth = 0; at < rest.size(); ++at) {
        if (depth == 0 && (rest[at] == "," || rest[at] == closing)) {
            if (at > start) found.parts.push_back(rest.subspan(start, at - start));
            start = at + 1;
            if (rest[at] == closing) return {found.parts, rest.subspan(start)};
        }
        if (contains("([{<", rest[at])) ++depth;
        if (contains(")]}>", rest[at]) && depth > 0 && (rest[at] != ">" || rest[at - 1] != "=")) --depth;
    }
    return found;
}

std::string text_of(Tokens tokens) {
    std::string text;
    for (std::size_t at = 0; at < tokens.size(); ++at)
        text.append(at > 0 && run::is_word(tokens[at - 1]) && run::is_word(tokens[at]) ? " " : "").append(tokens[at]);
    return text;
}

std::optional<Function> find_typed(const run::Code& code, std::string_view name,
                                   const std::function<Type(Tokens)>& type_of) {
    const Tokens tokens = code.tokens();
    std::optional<Function> found;
    std::string_view owner;
    for (std::size_t at = 0, depth = 0; at + 2 < tokens.size(); ++at) {
        if (depth == 0 && (tokens[at] == "class" || tokens[at] == "struct")) owner = tokens[at + 1];
        if (tokens[at] == "{") ++depth;
        if (tokens[at] == "}" && depth > 0) --depth;
        if (depth > 1 || tokens[at] != name || tokens[at + 1] != "(") continue;
        const Tokens lead = lead_of(tokens, at);
        const auto [parts, after] = split_until(tokens.subspan(at + 2));
        if (without_modifiers(lead).empty() || !starts_a_body(after)) continue;
        found = {std::string(name), std::string(depth > 0 ? owner : ""), {}, type_of(without_modifiers(lead))};
        found->offset = code.offset_of(tokens[at]);
        for (const Tokens part : parts)
            if (text_of(part) != "void") found->parameters.push_back(parameter_of(part, type_of));
        if (lead[0] == "public") break;
    }
    return found;
}

Type hinted_type(std::string_view text) {
    return {.text = std::string(text), .can_be_passed = !contains(text, "Node") && !contains(lower_case(text), "dict")};
}

} // namespace puri::functions
