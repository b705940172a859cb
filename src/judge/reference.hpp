#pragma once

#include "judge/problem.hpp"
#include "run/program.hpp"

namespace puri::judge {

struct Reference {
    run::Program program;
    Notes warnings; ///< One for each that was passed over.
};

/// The first of the problem's references that builds and answers its samples. The `solution` under test is tried last.
/// Needs some references, and throws an Error if none of them does.
Reference choose_reference(const Problem& problem, const fs::path& solution = {});

/// The time limit of a problem that states none: that of its slowest reference on its tests, times its multiplier.
double measured_time_limit(const Problem& problem);

} // namespace puri::judge
