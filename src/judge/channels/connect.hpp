#pragma once

#include "judge/problem.hpp"

namespace puri::judge {

enum class Role { solution, reference };

/// `source` with the channel that the problem's solutions have. `problem` must outlive it. Throws an Error if the
/// source, or the problem's interactor, is unfit for that.
run::Source connected(const Problem& problem, run::Source source, Role role);

/// Sets the comparison and the tests to suit the problem's channel. The `solution` may show what type its answers have.
void suit_to_channel(Problem& problem, const std::optional<run::Source>& solution);

} // namespace puri::judge
