#pragma once

#include "judge/problem.hpp"
#include "spec/spec.hpp"

namespace puri::judge {

/// `input` as the spec's text, if it has a line for each argument and that can be worked out. Else it stays as it is.
/// Throws an Error if the spec rejects those arguments.
std::string as_spec_text(const spec::Spec& spec, const std::string& input);

/// Rewrites each example of a function as the spec's text, where that can be worked out, so that it is shrunk and
/// varied as any other input. Warns of one that the spec rejects.
void fit_examples_to_spec(Problem& problem);

} // namespace puri::judge
