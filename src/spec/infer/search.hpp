#pragma once

#include "spec/infer/shape.hpp"

namespace puri::spec::infer {

struct Explanation {
    Shape shape;
    int cost = 0; ///< How much the shape takes to say and how much it leaves to chance. A single value costs 10.
};

/// The cheapest shape that reads every sample to its end, if one is found in a number of steps linear in the corpus.
std::optional<Explanation> cheapest_shape(const Corpus& corpus);

} // namespace puri::spec::infer
