#pragma once

#include "spec/spec.hpp"

namespace puri::functions {

/// `input` as the spec's text, if it has a line for each argument and that can be worked out. Else it stays as it is.
/// Throws an Error if the spec rejects those arguments.
std::string as_spec_text(const spec::Spec& spec, const std::string& input);

} // namespace puri::functions
