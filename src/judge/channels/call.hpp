#pragma once

#include "judge/problem.hpp"

namespace puri::judge {

/// `source`, made to have the problem's function called. Throws an Error that names what stands in the way.
run::Source with_call(const Problem& problem, run::Source source, bool is_reference);

/// Whether the answers of the problem's function may be fractions, by its examples and by the types that are declared.
bool has_fractions(const Problem& problem, const std::optional<run::Source>& solution);

/// Rewrites each example of a function as the spec's text, where that can be worked out, so that it is shrunk and
/// varied as any other input. Warns of one that the spec rejects.
void fit_examples_to_spec(Problem& problem);

} // namespace puri::judge
