#pragma once

#include "format/assumptions.hpp"
#include "judge/trial.hpp"
#include "judge/validator.hpp"

namespace puri::format {

/// Where the description of a problem's input came from.
enum class Origin {
    none,
    written,   ///< Somebody wrote the spec.
    statement, ///< It was read from the problem's page, perhaps not in full.
    validator, ///< It was learned from the problem's validator, which keeps the last word.
    samples,   ///< It was drafted from samples, and some of its bounds are still marked as guesses.
};

/// As in the JSON report. Needs an origin other than none.
std::string_view code_of(Origin origin);

/// All that is known about which inputs are valid.
struct InputFormat {
    Origin origin = Origin::none;
    std::string text;
    spec::Spec spec; ///< Inputs are made, changed and shrunk by it. Null with no origin.
    bool has_generator = false;
    bool has_validator = false;
    Assumptions assumptions;         ///< Of the validator.
    judge::StatementAccount account; ///< Of the statement.
    spec::Spec sure_spec;            ///< Of the statement: the inputs that need no guess, if there are any.
    std::string shown_by;            ///< What to give `puri show` to see the spec.

    /// The spec, if an input that breaks it is invalid. A learned one may allow less than the validator does.
    spec::Spec binding_spec() const { return origin == Origin::validator ? nullptr : spec; }

    /// A generator may keep promises that no spec states. Then only a validator can vouch for any other input.
    bool may_hide_promises() const { return has_generator && !has_validator; }

    /// Whether the hunt makes inputs by the spec.
    bool makes_inputs() const { return spec && !may_hide_promises(); }

    /// Whether some bounds of the spec are made up.
    bool has_guesses() const;

    /// Whether nothing but guesses vouches for the inputs that puri makes.
    bool is_guesswork() const;

    /// What the user should know of how the spec was come by.
    Notes caveats() const;

    /// Why the statement might not allow the input of a failure, though the spec and the validators do.
    std::optional<Note> doubt_about(const judge::Trial& failure) const;
};

/// The format of the problem's own spec, if it has one. Throws an Error if that has a mistake.
InputFormat given_format(const judge::Problem& problem);

/// That, or else what can be learned from the problem's `validators`.
InputFormat format_of(const judge::Problem& problem, judge::Validators& validators);

} // namespace puri::format
