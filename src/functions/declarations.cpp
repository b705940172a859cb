#include "functions/declarations.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <cctype>

namespace puri::functions {
namespace {

using run::is_word;

std::vector<std::string_view> without_modifiers(Tokens tokens) {
    std::vector<std::string_view> kept(tokens.begin(), tokens.end());
    std::erase_if(kept, [](std::string_view token) {
        return is_among(token, "public private protected static final synchronized virtual explicit inline constexpr "
                               "const struct std : &");
    });
    return kept;
}

/// The tokens that are on no line of the preprocessor, nor in the name of one of Java's annotations.
std::vector<std::string_view> without_directives(const run::Code& code) {
    std::vector<std::string_view> kept;
    std::size_t resumes = 0;
    for (const std::string_view token : code.tokens()) {
        const std::size_t offset = code.offset_of(token);
        if (offset < resumes) continue;
        if (token == "#") {
            resumes = code.bare().find('\n', offset);
            while (resumes != std::string::npos && code.bare()[code.bare().find_last_not_of('\r', resumes - 1)] == '\\')
                resumes = code.bare().find('\n', resumes + 1);
        } else if (token == "@") {
            resumes = offset + 2;
        } else {
            kept.push_back(token);
        }
    }
    return kept;
}

/// Walks through the declarations of a source, and skips the bodies of its functions.
class TypedReader {
public:
    TypedReader(const run::Code& code, const std::function<Type(Tokens)>& type_of)
        : code_(code), type_of_(type_of), tokens_(without_directives(code)) {}

    Declarations read() {
        for (; at_ + 2 < tokens_.size(); ++at_) {
            const std::string_view token = tokens_[at_];
            if (opens_a_scope())
                enter_scope();
            else if (is_among(token, "public private protected") && tokens_[at_ + 1] == ":")
                open_.back().is_private = token != "public";
            else if (is_word(token) && tokens_[at_ + 1] == "(")
                read_function();
            else if (token == "{")
                at_ = closing_of(tokens_, at_);
            else if (token == "}" && open_.size() > 1)
                open_.pop_back();
        }
        return std::move(found_);
    }

private:
    struct OpenScope {
        std::string path;
        bool is_private = false; ///< What is declared next is.
    };

    bool opens_a_scope() const {
        return is_among(tokens_[at_], "class struct namespace interface enum record") && is_word(tokens_[at_ + 1]) &&
               (is_among(tokens_[at_ + 2], "{ : < extends implements final") ||
                (tokens_[at_] == "record" && tokens_[at_ + 2] == "("));
    }

    std::string path_of(std::string_view name) const {
        return (open_.back().path.empty() ? "" : open_.back().path + '.') + std::string(name);
    }

    void enter_scope() {
        const std::string path = path_of(tokens_[at_ + 1]);
        found_.scopes.push_back({path, std::ranges::count(lead_of(at_), "static") > 0, tokens_[at_] == "namespace"});
        // Only C++ has labels, and there a class starts private.
        open_.push_back({path, tokens_[at_] == "class" && code_.find("public :").has_value()});
        while (at_ + 1 < tokens_.size() && tokens_[at_] != "{") ++at_;
    }

    /// The tokens before number `at` that are on its line and in its declaration.
    Tokens lead_of(std::size_t at) const {
        std::size_t first = at;
        while (first > 0 && !is_among(tokens_[first - 1], "; { } ( ) =") &&
               (first == at || !contains({tokens_[first - 1].begin(), tokens_[first].begin()}, '\n')))
            --first;
        return Tokens(tokens_).subspan(first, at - first);
    }

    /// The brace that starts the body after a list of parameters, past `const`, `throws` and member initialisers.
    std::optional<std::size_t> body_after(std::size_t at) const {
        for (bool initialises = false; ++at < tokens_.size();) {
            const std::string_view token = tokens_[at];
            initialises |= token == ":";
            if (token == "{" && (!initialises || contains(")}", tokens_[at - 1]))) return at;
            if (initialises && (token == "(" || token == "{"))
                at = closing_of(tokens_, at);
            else if (!is_word(token) && !contains(",.:->", token) && token != "<")
                break;
        }
        return std::nullopt;
    }

    Parameter parameter_of(Tokens tokens) const {
        std::vector<std::string_view> declared(tokens.begin(), std::ranges::find(tokens, "="));
        const bool optional = declared.size() < tokens.size();
        const auto name = std::ranges::find_if(declared.rbegin(), declared.rend(), is_word);
        if (name == declared.rend()) return {text_of(tokens), {.text = text_of(tokens), .can_be_passed = false}};
        const std::string own(*name);
        declared.erase(std::next(name).base());
        return {own, type_of_(without_modifiers(declared)), optional, text_of(declared)};
    }

    void read_function() {
        const std::size_t name = at_;
        at_ = closing_of(tokens_, name + 1);
        const auto body = body_after(at_);
        if (!body) return;
        at_ = closing_of(tokens_, *body);
        Function function{std::string(tokens_[name]), open_.back().path};
        const bool is_qualified = name > 3 && tokens_[name - 1] == ":" && tokens_[name - 2] == ":";
        if (is_qualified) function.owner = path_of(tokens_[name - 3]);
        const Tokens lead = lead_of(is_qualified ? name - 3 : name);
        const std::vector<std::string_view> result = without_modifiers(lead);
        if (result.empty() != function.is_constructor() || (!result.empty() && result[0] == "new")) return;
        function.result = function.is_constructor() ? Type{"void"} : type_of_(result);
        for (const Tokens part : split_until(Tokens(tokens_).subspan(name + 2)).parts)
            if (text_of(part) != "void") function.parameters.push_back(parameter_of(part));
        function.is_private = open_.back().is_private || (!lead.empty() && lead[0] == "private");
        function.begin = code_.offset_of(tokens_[name]);
        function.end = code_.offset_of(tokens_[at_]) + 1;
        found_.functions.push_back(std::move(function));
    }

    const run::Code& code_;
    const std::function<Type(Tokens)>& type_of_;
    std::vector<std::string_view> tokens_;
    std::size_t at_ = 0;
    std::vector<OpenScope> open_{1};
    Declarations found_;
};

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

std::size_t closing_of(Tokens tokens, std::size_t opening) {
    const std::string_view closing = tokens[opening] == "(" ? ")" : "}";
    for (std::size_t at = opening, depth = 0; at < tokens.size(); ++at) {
        if (tokens[at] == tokens[opening]) ++depth;
        if (tokens[at] == closing && --depth == 0) return at;
    }
    return tokens.size() - 1;
}

std::string text_of(Tokens tokens) {
    std::string text;
    for (std::size_t at = 0; at < tokens.size(); ++at)
        text.append(at > 0 && is_word(tokens[at - 1]) && is_word(tokens[at]) ? " " : "").append(tokens[at]);
    return text;
}

const Scope* Declarations::scope(std::string_view name) const {
    auto found = std::ranges::find(scopes, name, &Scope::path);
    if (found == scopes.end())
        found =
            std::ranges::find_if(scopes, [&](const Scope& own) { return own.path.ends_with('.' + std::string(name)); });
    return found == scopes.end() ? nullptr : &*found;
}

Declarations typed_declarations(const run::Code& code, const std::function<Type(Tokens)>& type_of) {
    return TypedReader(code, type_of).read();
}

Linked linked_named(std::string_view word) {
    return word == "ListNode" ? Linked::list : word == "TreeNode" ? Linked::tree : Linked::no;
}

Type hinted_type(const run::Code& code, std::string_view text) {
    Type type{.text = filled(text, {{"'", ""}, {"\"", ""}})};
    type.is_single = is_among(type.text, "int float bool str number boolean string");
    const run::Code hint(type.text, {});
    for (const std::string_view token : hint.tokens()) {
        const std::string word = lower_case(token);
        if (linked_named(token) != Linked::no)
            type.linked = linked_named(token);
        else if (is_among(word, "list array sequence iterable tuple set deque"))
            ++type.depth;
        else if (contains(word, "dict") || is_among(word, "function map object"))
            type.can_be_passed = false;
        else if (std::isupper(static_cast<unsigned char>(token[0])) != 0 &&
                 !is_among(word, "optional union any none number string boolean bigint integer"))
            type.can_be_passed &=
                !code.find("class " + std::string(token)) && code.find(std::string(token) + " = List [");
    }
    if (hint.find("[ ]")) type.depth = std::ranges::count(hint.tokens(), "[");
    return type;
}

} // namespace puri::functions
