#pragma once

#include "functions/examples/examples.hpp"
#include "judge/problem.hpp"
#include "statement/page/page.hpp"

namespace puri::statement {

/// The spec that a page describes. It accepts every example, and inputs can be made from it. What could not be read is
/// guessed from the examples; nothing if even that fails. `examples` are those of a function.
std::optional<judge::SpecText> spec_of(const Page& page, const std::optional<functions::Examples>& examples);

} // namespace puri::statement
