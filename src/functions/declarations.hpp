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

/// The tokens, with a space only between words.
std::string text_of(Tokens tokens);

/// The definition of `name` in a language that writes types before names. A public one comes before its overloads.
std::optional<Function> find_typed(const run::Code& code, std::string_view name,
                                   const std::function<Type(Tokens)>& type_of);

/// A type that nothing enforces, as an annotation or a comment gives it.
Type hinted_type(std::string_view text);

} // namespace puri::functions
