#pragma once

#include "functions/caller.hpp"

#include <functional>

namespace puri::functions {

// What the languages' declarations of functions have in common.

using Tokens = std::span<const std::string_view>;

struct Bracketed {
    std::vector<Tokens> parts; ///< Between its outermost commas.
    Tokens after;
};

/// Splits `rest`, which follows an opening bracket, up to `closing`.
Bracketed split_until(Tokens rest, std::string_view closing = ")");

/// The index of the bracket that closes the one at `opening`, or else of the last token.
std::size_t closing_of(Tokens tokens, std::size_t opening);

/// The tokens, with a space only between words.
std::string text_of(Tokens tokens);

/// A class, a struct or a namespace.
struct Scope {
    std::string path; ///< Its name after those around it: "Outer.Solution".
    bool is_static = false;
    bool is_namespace = false;
};

struct Declarations {
    std::vector<Scope> scopes;
    std::vector<Function> functions;

    /// The scope with this path, or else with this name. Null if there is none.
    const Scope* scope(std::string_view name) const;
};

/// Reads a language that writes types before names: C, C++ or Java. A type is given to `type_of` without modifiers.
Declarations typed_declarations(const run::Code& code, const std::function<Type(Tokens)>& type_of);

Linked linked_named(std::string_view word);

/// A type that nothing enforces, as an annotation or a comment of `code` gives it.
Type hinted_type(const run::Code& code, std::string_view text);

} // namespace puri::functions
