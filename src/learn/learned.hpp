#pragma once

#include "judge/validator.hpp"

namespace puri::learn {

/// Whether the problem has no spec, and one validator that a format may be learned from.
bool may_be_learned(const judge::Problem& problem);

/// The spec that was learned from the problem's validator, from the cache if it is there. It may allow less than the
/// validator does, and more: the validator has the last word. `validators` are the problem's.
std::optional<judge::SpecText> learned_spec(const judge::Problem& problem, judge::Validators& validators);

/// The validator's first comment that starts with "CHECK:", which in testcase.ac marks where the statement is silent;
/// or else the first that speaks of assuming.
std::string assumption_in(const judge::Problem& problem);

} // namespace puri::learn
