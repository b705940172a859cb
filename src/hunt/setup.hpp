#pragma once

#include "hunt/clock.hpp"
#include "hunt/programs.hpp"
#include "hunt/search/constants.hpp"
#include "hunt/tuning.hpp"

#include <functional>

namespace puri::hunt {

struct Progress {
    enum class Stage { building, testing, hunting, shrinking, diagnosing, tracing, editing, verifying };
    Stage stage = Stage::building;
    std::size_t amount = 0; ///< The inputs or edits so far; while shrinking, the bytes of the smallest that fails.
};

/// Above what judges' own tests reach, and little enough to make and run in about a second.
constexpr std::size_t largest_input_bytes = 32 << 20;

/// What holds for a whole hunt.
struct Setup {
    const judge::Problem& problem;
    const Clock& clock;
    spec::Spec spec;                      ///< Null if the problem has none.
    spec::Spec learned;                   ///< From its validator, in place of a spec. It rules no input out.
    bool learned_in_part = false;         ///< Some of its upper bounds are made up.
    std::optional<run::Limits> reference; ///< Its limits, if there is one.
    /// Validators often allow more than a judge's tests held. An input that is too much for a solution which the judge
    /// accepted proves nothing. These are the limits that the judge gave the reference, if it is such a one.
    std::optional<run::Limits> accepted_within;
    bool has_validator = false;
    Constants constants;
    std::vector<spec::Recipe> attacks; ///< The likeliest first.
    std::uint64_t seed = 0;
    unsigned workers = 1;
    Tuning tuning;
    std::function<void(const Progress&)> progress = [](const Progress&) {};
    std::function<void(const Trial&)> judged = [](const Trial&) {
    }; ///< Gets every valid input that has run, in any thread.

    bool has_generator() const { return !problem.generators.empty(); }

    /// Whether outputs can be ruled on for inputs that have no saved answer.
    bool can_rule() const { return reference || problem.interactor || problem.has_lone_checker(); }

    /// What inputs are made, changed and shrunk by. Null if there is nothing.
    const spec::Spec& format() const { return spec ? spec : learned; }

    /// A generator may keep promises that the spec cannot state. Then only a validator can vouch for the spec's inputs.
    bool spec_generates() const { return format() && (!has_generator() || has_validator); }
};

/// How the solution is run. Confirming a failure may give reason to change them.
struct Terms {
    run::Limits stated; ///< The problem's.
    run::Allowance allowance;
    bool time_unknown = false; ///< The problem states no time limit, and none has been measured yet.
    Start start = Start::warm;

    run::Limits limits() const { return allowance.added_to(stated); }
};

} // namespace puri::hunt
