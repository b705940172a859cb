#pragma once

#include "steps/walkthrough.hpp"

namespace puri::steps {

/// The first step of `own` at which `edited` does something else.
/// `old_lines` holds, for each line of the edited source by its number, the number that it had; 0 if it is new.
std::optional<Parting> parting_of(const Recording& own, const Recording& edited,
                                  std::span<const std::size_t> old_lines);

} // namespace puri::steps
