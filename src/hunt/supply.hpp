#pragma once

#include "judge/problem.hpp"
#include "run/runner.hpp"
#include "spec/generator.hpp"

namespace puri::hunt {

/// Makes a problem's inputs: from its spec, a built-in's own aim, or its generator programs. For one thread at a time.
class Supply {
public:
    /// `spec` is the problem's, or null. `generators` are its programs, built.
    Supply(const judge::Problem& problem, spec::Spec spec, std::vector<run::Program> generators,
           std::vector<std::int64_t> constants = {});

    /// Needs a spec. About half of a built-in's inputs are aimed. Throws an Error if the spec cannot be met.
    spec::Generated from_spec(const spec::Recipe& recipe);

    /// Needs generators, which take turns. Throws an Error if the one whose turn it is fails.
    std::string from_program(std::uint64_t seed, std::uint64_t index);

private:
    const judge::BuiltIn* aiming_ = nullptr;
    std::optional<spec::Generator> generator_;
    std::vector<run::Program> programs_;
    std::vector<std::unique_ptr<run::Runner>> runners_;
};

/// The problem's spec, parsed; null if it has none.
spec::Spec spec_of(const judge::Problem& problem);

/// Throws an Error if one of them does not build.
std::vector<run::Program> build_generators(const judge::Problem& problem);

} // namespace puri::hunt
