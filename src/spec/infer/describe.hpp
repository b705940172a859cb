#pragma once

#include "spec/infer.hpp"
#include "spec/infer/shape.hpp"

namespace puri::spec::infer {

/// The spec for a shape that fits `corpus`: it names each item and gives it a domain, and adds the conditions.
std::string describe(const Shape& shape, const Corpus& corpus, Widening bounds, Lang lang, bool with_conditions);

} // namespace puri::spec::infer
