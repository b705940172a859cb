#pragma once

#include "hunt/search/findings.hpp"
#include "hunt/shrink/shrink.hpp"

#include <future>

namespace puri::check {

/// The solution's sanitized build, to come. It holds nothing for a language without sanitizers, and is not valid if it
/// was not asked for.
using Sanitized = std::shared_future<std::optional<run::Program>>;

/// What the sanitizers, the source and the failed run tell.
Notes hints_for(const run::Program& solution, const Sanitized& sanitized, const hunt::Counterexample& failure,
                const hunt::Terms& terms);

/// The one known mistake of a built-in problem that explains this failure, and others like it.
std::optional<Note> known_mistake(const hunt::Worker& worker, const hunt::Terms& terms, const hunt::Shrunk& failure);

/// What a short sanitized run finds in a solution that has passed.
Notes hidden_faults(const Sanitized& sanitized, const hunt::Findings& found);

} // namespace puri::check
