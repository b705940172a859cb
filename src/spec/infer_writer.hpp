#pragma once

#include "spec/infer.hpp"
#include "spec/infer_shape.hpp"

namespace puri::spec::infer {

/// The spec for a shape that fits `corpus`: it names each item and gives it a domain, and adds the conditions.
std::string write_spec(const Shape& shape, const Corpus& corpus, Bounds bounds, Lang lang, bool with_conditions);

} // namespace puri::spec::infer
