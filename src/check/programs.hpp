#pragma once

#include "check/instrumented.hpp"
#include "hunt/programs.hpp"
#include "judge/generators.hpp"
#include "judge/reference.hpp"
#include "judge/validator.hpp"

namespace puri::check {

/// The programs that come with a problem, built. Give each thread a copy.
struct ProblemPrograms {
    std::optional<judge::Reference> reference;
    judge::GeneratorPrograms generators;
    judge::Validators validators;
    std::optional<judge::SpecText> learned; ///< From the validator, if the problem has no spec.
    judge::Checker checker;
    Notes warnings;
};

/// Builds them side by side, and tries them on the samples. Throws an Error if one that is needed is at fault.
/// `own_input` tells that the user brings an input, for which a reference is needed.
ProblemPrograms build_programs(const judge::Problem& problem, const fs::path& solution, bool own_input);

/// The real processes behind the hunt's interface.
std::unique_ptr<hunt::Programs> real_programs(const judge::Problem& problem, const ProblemPrograms& built,
                                              const run::Program& solution, InstrumentedBuilds& instrumented);

} // namespace puri::check
