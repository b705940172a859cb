#pragma once

#include "hunt/check.hpp"
#include "hunt/reach.hpp"
#include "hunt/validators.hpp"
#include "spec/spec.hpp"

namespace puri::hunt {

/// Everything that takes part in a check, built. The workers share it, and only the main thread changes it.
struct Cast {
    /// Builds the problem's programs side by side, and tries them on its samples. Throws an Error if one is at fault.
    Cast(const Request& request, std::vector<Message>& warnings);

    const judge::Problem& problem;
    spec::Spec spec;
    std::optional<run::Program> reference;
    std::vector<run::Program> generators;
    Validators validators;
    std::optional<judge::Referee> referee;
    std::vector<std::int64_t> constants; ///< The numbers in the solution and the reference.
    Reach reach;

    run::Program solution;
    run::Limits stated = problem.limits; ///< If it states no time, that is measured when a run first seems slow.
    bool plain_only = false;             ///< A warm run has failed where fresh ones pass.

    run::Limits limits() const { return solution.allowed(stated); }
    bool has_answers() const { return reference || problem.built_in != nullptr; }

    /// A generator may keep promises that the spec cannot state. Then only a validator can vouch for the spec's inputs.
    bool spec_generates() const { return spec && (generators.empty() || !validators.empty()); }
};

} // namespace puri::hunt
