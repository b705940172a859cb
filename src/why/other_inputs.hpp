#pragma once

#include "hunt/worker.hpp"
#include "why/evidence.hpp"

namespace puri::why {

// The inputs that are shown beside the counterexample.

/// The passing input that differs least from `counterexample`, if one is close and its validity is in no doubt.
std::optional<judge::Trial> nearest_pass(const MetInputs& met, const judge::Trial& counterexample,
                                         const format::InputFormat& format);

/// The shortest input that crashes where the counterexample is a wrong answer, or the other way round.
std::optional<judge::Trial> failure_of_another_kind(const MetInputs& met, const judge::Trial& counterexample);

/// `failure` after a fresh run, if it is short enough to show, and as sure as a counterexample.
std::optional<judge::Trial> confirmed(const hunt::Workers& workers, const hunt::Terms& terms,
                                      const judge::Trial& failure);

} // namespace puri::why
