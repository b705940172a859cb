#pragma once

#include "judge/problem.hpp"
#include "languages/program.hpp"
#include "process/runner.hpp"

namespace puri::judge {

struct Validity {
    enum class Kind {
        valid,
        invalid,
        cannot_run, ///< The validator crashed or broke a limit, and has said nothing about the input.
    };
    Kind kind = Kind::valid;
    Message why; ///< Unless it is valid: the validator's name, and its own words if it had any.
};

/// A program that accepts only valid inputs. Give each thread a copy.
class Validator {
public:
    /// Builds it. Throws an Error if it does not build, or if its language is not installed.
    explicit Validator(JudgeProgram program);

    /// `test` is the one whose input it is, if any.
    Validity check(std::string_view input, const Test* test = nullptr, double deadline = run::never);

private:
    JudgeProgram program_;
    run::Program built_;
    run::Runner runner_{built_};
};

/// Those of a problem's validators that work here.
struct Validators {
    std::vector<Validator> working;
    Notes warnings; ///< One for each that is left out.

    /// The word of the first one that does not call `input` valid.
    std::optional<Validity> objection(std::string_view input, const Test* test = nullptr, double deadline = run::never);
};

/// Throws an Error if one that is needed does not build.
Validators build_validators(const Problem& problem);

} // namespace puri::judge
