#pragma once

#include "spec/infer/shape.hpp"

namespace puri::spec::infer {

struct Explanation {
    Shape shape;
    int cost = 0; ///< Higher for a longer shape, and for one that explains less. A single value costs 10.
};

/// The cheapest shape that reads every sample to its end, if one is found in a number of steps linear in the corpus.
std::optional<Explanation> cheapest_shape(const Corpus& corpus);

} // namespace puri::spec::infer
