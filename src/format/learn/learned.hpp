#pragma once

#include "judge/validator.hpp"

namespace puri::learn {

/// Whether the problem has no spec, and one validator that a format may be learned from.
bool may_be_learned(const judge::Problem& problem);

/// The spec that was learned from a validator's `source`, from the cache if it is there; empty if none could be. It may
/// allow less than the validator does, and more: the validator has the last word.
std::string learned_spec(const std::string& source, judge::Validators& validators);

} // namespace puri::learn
