#pragma once

#include "judge/problem.hpp"
#include "process/runner.hpp"
#include "spec/generator.hpp"

namespace puri::judge {

// The two ways to make a problem's inputs. Each object is for one thread at a time.

/// The problem's spec, parsed; null if it has none.
spec::Spec spec_of(const Problem& problem);

class SpecGenerator {
public:
    /// `spec` is the problem's, or if it has none, one learned from its validator. `constants` are worth trying.
    SpecGenerator(const Problem& problem, spec::Spec spec, std::vector<std::int64_t> constants = {});

    /// About half of a built-in's inputs are aimed. Throws an Error if the spec cannot be met.
    spec::Generated generate(spec::Recipe recipe);

private:
    const BuiltIn* aiming_ = nullptr;
    spec::Generator generator_;
};

class GeneratorPrograms {
public:
    GeneratorPrograms() = default;

    /// Builds them. Throws an Error if one does not build.
    explicit GeneratorPrograms(const Problem& problem);

    /// Input number `index` of the program `which`. Throws an Error if that fails.
    std::string generate(std::size_t which, std::uint64_t seed, std::uint64_t index, double deadline = run::never);

private:
    std::vector<run::Source> sources_;
    std::vector<run::Runner> runners_;
};

} // namespace puri::judge
