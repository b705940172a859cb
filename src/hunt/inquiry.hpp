#pragma once

#include "hunt/evidence.hpp"
#include "hunt/examiner.hpp"

namespace puri::hunt {

/// One check under way: what its stages share.
struct Inquiry {
    Inquiry(const Request& asked, Cast& built, Outcome& result);

    const Request& request;
    Cast& cast;
    Outcome& outcome;
    std::vector<Worker> workers;
    Examiner examiner;
    Evidence evidence;
    SeenInputs seen;
    std::function<void()> await_sanitized = [] {}; ///< Returns once that build of the solution is done.

    void report(Progress::Stage stage) const {
        const auto& found = outcome.counterexample;
        request.progress({stage, outcome.tally.tests, found ? found->trial.input.size() : 0});
    }

    /// Confirms a failed trial and keeps it as the counterexample. A marginal one is kept until a clearer one comes.
    /// True once there is a counterexample beyond doubt.
    bool charge(const Trial& suspect, const Message& origin, judge::Referee* referee = nullptr);
};

// The stages, in order.

/// The user's own input, the problem's tests, and the last counterexample of this solution.
/// True if one of them is a counterexample beyond doubt.
bool run_given_inputs(Inquiry& inquiry);

/// Generated inputs, until the budget or the number asked for is used up, or no new ones come.
void search(Inquiry& inquiry);

/// Replaces the counterexample by the smallest one found that fails in the same way.
void minimize(Inquiry& inquiry);

/// Adds the hints for a counterexample; or, for a pass, what a short sanitized run finds.
void diagnose(Inquiry& inquiry);

/// Throws an Error if too little was tested or compared for a pass.
void expect_enough(const Outcome& outcome, const Cast& cast);

/// Says what the verdict rests on.
void add_caveats(Inquiry& inquiry);

} // namespace puri::hunt
