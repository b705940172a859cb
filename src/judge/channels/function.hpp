#pragma once

#include "functions/caller.hpp"
#include "judge/problem.hpp"

namespace puri::judge {

/// Null unless puri calls functions in its language.
const functions::Caller* caller_of(const run::Source& source);

run::Code code_of(const run::Source& source);

/// Whether `source` has no entry point of its own, and a function for a judge to call.
bool is_only_a_function(const run::Source& source);

/// Whether it is that, or has no entry point and a class of which it makes no object itself.
bool may_be_called(const run::Source& source);

/// Whether the problem's examples or spec give the operations of a class.
bool has_operations(const Problem& problem);

/// The function or the class to call. A name that the user gave holds for the solution, but a reference may have
/// another. Throws an Error if there is none.
functions::Target target_in(const run::Source& source, const Problem& problem, bool is_reference);

} // namespace puri::judge
