#pragma once

#include "functions/call.hpp"
#include "process/result.hpp"

namespace puri::functions {

/// Turns what a called program printed into the answer of its last call, in the notation of the examples. All else
/// becomes debug output. The remark says what is amiss with the answer; a reference fails then, and gives none.
/// `rebound_line` is where the function assigns to the parameter that it should change.
void take_answer(const Binding& binding, std::span<const Call> calls, std::optional<std::size_t> rebound_line,
                 run::Result& result);

/// Casts doubt on the run if one of its arguments is an integer that a double would round.
void doubt_rounding(const Target& target, std::span<const Call> calls, run::Result& result);

} // namespace puri::functions
