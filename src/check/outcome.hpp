#pragma once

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
    format::Origin format = format::Origin::none;
    std::vector<std::string> unread; ///< The statement's promises that are not in the spec.
    hunt::Terms terms;
    hunt::Tally tally;
    std::optional<fs::path> reference; ///< The program that gave the answers, if any did.
    std::size_t saved_answers = 0;     ///< How many of the problem's own it gave too.
    bool interrupted = false;
    std::string compile_log;
    std::optional<hunt::Counterexample> counterexample;
    /// The failure before it was shrunk, where nothing vouches for a shrunk input. It is the one to keep for later
    /// checks.
    std::optional<judge::Trial> unshrunk;
    std::optional<spec::Recipe> recipe;            ///< Of the input that failed first, if the spec made it.
    std::optional<judge::Explanation> explanation; ///< Of the counterexample, for a built-in.
    std::optional<std::vector<judge::Trial>>
        cases;                            ///< If every saved test was asked for. Only failures keep their texts.
    std::optional<run::Program> solution; ///< If it has compiled.
    Notes warnings;                       ///< What weakens the verdict.
    Notes hints;                          ///< What may have caused it.

    const judge::Trial& failure_to_keep() const { return unshrunk ? *unshrunk : counterexample->trial; }
    bool is_sure_failure() const { return counterexample && verdict != judge::Verdict::unsure; }

    /// Why a pass has tested little, in a few words for each reason. Empty for any other outcome.
    Message weaknesses() const { return verdict == judge::Verdict::pass ? weaknesses_in(warnings) : Message(); }
};

/// Too little could be tested for a verdict.
struct NoVerdict : Error {
    Notes reasons;

    NoVerdict(Error error, Notes why) : Error(std::move(error)), reasons(std::move(why)) {}
};

} // namespace puri::check
