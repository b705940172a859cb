#pragma once

#include "judge/comparison.hpp"
#include "steps/walkthrough.hpp"

namespace puri::steps {

/// The steps before `step` that gave `use` its value, the latest first: one for a number, and at most `most` for a
/// list.
std::vector<std::size_t> writers_of(const Recording& run, const Use& use, std::size_t step, std::size_t most);

/// `step`, and the few that did most to bring it about, in their order: the nearest part of its dynamic slice.
std::vector<std::size_t> steps_behind(const Recording& run, std::size_t step);

/// `step`, and all that it depends on through values and conditions, in their order: its dynamic slice.
/// In a long run, only the latest few thousand.
std::vector<std::size_t> slice_of(const Recording& run, std::size_t step);

/// The word at which `walk`'s output parts from `expected`. Nothing if the steps stop before it.
std::optional<WrongWord> wrong_word(const Walkthrough& walk, std::string_view expected, judge::Difference difference);

} // namespace puri::steps
