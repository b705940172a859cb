#pragma once

#include "check/instrumented.hpp"
#include "hunt/worker.hpp"
#include "judge/generators.hpp"
#include "judge/reference.hpp"
#include "judge/validator.hpp"

#include <future>

namespace puri::check {

/// The programs that come with a problem, built. Give each thread a copy.
struct ProblemPrograms {
    std::optional<judge::Reference> reference;
    std::shared_future<judge::GeneratorPrograms> generators; ///< Built by the first to ask.
    judge::Validators validators;
    std::optional<judge::SpecText> learned; ///< From the validator, if the problem has no spec.
    judge::Checker checker;
    Notes warnings;
};

/// Builds them side by side, and tries them on the samples. Throws an Error if one that is needed is at fault.
/// `own_input` tells that the user brings an input, for which a reference is needed.
ProblemPrograms build_programs(const judge::Problem& problem, const fs::path& solution, bool own_input);

/// Only those that the saved tests need.
ProblemPrograms build_programs_for_tests(const judge::Problem& problem, const fs::path& solution);

/// The hunt's workers, with the real processes behind them.
struct RealWorkers {
    /// `setup` and `built` must outlive it.
    RealWorkers(const hunt::Setup& setup, const ProblemPrograms& built, const run::Program& solution);

    InstrumentedBuilds instrumented;
    std::vector<std::unique_ptr<hunt::Programs>> programs;
    hunt::Workers workers;
};

} // namespace puri::check
