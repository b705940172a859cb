#pragma once

#include "functions/caller.hpp"

namespace puri::judge {

/// Null unless puri calls functions in its language.
const functions::Caller* caller_of(const run::Source& source);

/// Whether `source` has no entry point of its own, and a function for a judge to call.
bool is_only_a_function(const run::Source& source);

/// The one to call. A `name` that the user gave holds for the solution, but a reference may have another.
/// Throws an Error if there is none.
functions::Function function_in(const run::Source& source, const std::string& name, bool is_reference);

} // namespace puri::judge
