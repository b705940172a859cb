#pragma once

#include "functions/caller.hpp"

namespace puri::functions {

// Which of a source's functions a judge would call.

/// The definition of `name`: a public one before its overloads, and that of the class `Solution` before others.
std::optional<Function> function_named(std::span<const Function> all, std::string_view name);

/// LeetCode's method, whose name puri is not told: the one that no other uses. The `names` that the examples give
/// its parameters may settle a doubt. Nothing if one remains.
std::optional<Function> unused_function(const run::Code& code, std::span<const Function> all,
                                        std::span<const std::string> names);

/// Whether the source has no entry point of its own, and a function for a judge to call.
bool is_only_a_function(const Caller& caller, const run::Code& code);

/// Whether the source has a class with methods, and makes no object of it.
bool has_unused_class(const run::Code& code, std::span<const Function> all);

/// The class of operations whose name `text` quotes first, with its methods. Nothing if it quotes none.
std::optional<Target> class_quoted_in(std::string_view text, std::span<const Function> all);

/// Gives a linked type to each parameter that declares none and is used as a node, as in `root.left`.
void infer_nodes(const run::Code& code, Function& function);

} // namespace puri::functions
