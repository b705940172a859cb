#pragma once

#include "why/location.hpp"
#include "why/verify_edit.hpp"

namespace puri::why {

struct Wishes {
    bool confines_edits = true; ///< The edited programs run in the sandbox.
    bool shows_parting = true;  ///< The step at which a repair's run parts from the solution's is worth a build.
};

/// A failure, and all that is known about it.
struct Case {
    const run::Program& solution;
    const run::Program* reference; ///< Null if the problem has none.
    const hunt::Terms& terms;
    const judge::Trial& counterexample;
    std::optional<spec::Recipe> recipe; ///< Of the input that failed first.
    const Notes& hints;
    const MetInputs& met;
    std::shared_future<std::string> outline_rows;
    Wishes wishes;
    Verifier verifier;
};

/// Traces the solution, tries edits and follows its steps, as far as the workers' deadline allows.
Location examine(const hunt::Workers& workers, const Case& failure);

} // namespace puri::why
