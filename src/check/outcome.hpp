#pragma once

#include "diagnose/why/location.hpp"
#include "hunt/confirm/confirm.hpp"
#include "hunt/search/tally.hpp"
#include "judge/explanation.hpp"

namespace puri::check {

/// All that `check` has to tell.
struct Outcome {
    fs::path source;
    std::string problem; ///< Its name or folder. Empty where flags alone describe it.
    std::uint64_t seed = 0;
    judge::Verdict verdict = judge::Verdict::pass;
    double seconds = 0;
    hunt::Terms terms;
    hunt::Tally tally;
    std::optional<fs::path> reference; ///< The program that gave the answers, if any did.
    std::size_t saved_answers = 0;     ///< How many of the problem's own it gave too.
    bool interrupted = false;
    std::string compile_log;
    std::optional<hunt::Counterexample> counterexample;
    std::optional<judge::Explanation> explanation; ///< Of the counterexample, for a built-in.
    std::optional<diagnose::Location> location;    ///< If the line at fault was asked for.
    std::optional<std::vector<judge::Trial>>
        cases;              ///< If every saved test was asked for. Only failures keep their texts.
    run::BuildFolder build; ///< Of the solution.
    Notes warnings;         ///< What weakens the verdict.
    Notes hints;            ///< What may have caused it.
};

/// Too little could be tested for a verdict.
struct NoVerdict : Error {
    Notes reasons;

    NoVerdict(Error error, Notes why) : Error(std::move(error)), reasons(std::move(why)) {}
};

} // namespace puri::check
