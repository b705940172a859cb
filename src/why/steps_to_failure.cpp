#include "why/steps_to_failure.hpp"

#include "languages/build.hpp"
#include "process/interrupt.hpp"
#include "steps/origins.hpp"
#include "steps/parting.hpp"
#include "why/evidence.hpp"

namespace puri::why {
namespace {

std::optional<steps::Recording> run_with_edit(const run::Program& solution, const Suspect& suspect,
                                              const judge::Trial& counterexample, bool is_confined) {
    std::string text = *solution.text;
    const std::string_view line = split_lines(text).at(suspect.line - 1);
    text.replace(line.data() - text.data(), line.size(), *suspect.edit);
    run::Source source = run::altered(run::source_as_built(solution), text);
    source.confined = is_confined;
    const auto built = run::build(source);
    const auto* edited = std::get_if<run::Program>(&built);
    if (edited == nullptr) return std::nullopt;
    return steps::walk_through(*edited, counterexample.input, counterexample.expected.value_or("")).run;
}

} // namespace

std::optional<steps::Walkthrough> steps_to_failure(const check::Outcome& outcome, const Location& location,
                                                   bool shows_edit, bool confines_edits) try {
    const judge::Trial& trial = outcome.counterexample->trial;
    const bool has_a_step =
        trial.verdict == judge::Verdict::wrong_answer || trial.verdict == judge::Verdict::runtime_error;
    if (!has_a_step || !is_short(trial) || trial.run.dialogue || !trial.earlier.empty()) return std::nullopt;
    const bool has_edit = shows_edit && !location.suspects.empty() && location.suspects.front().edit;
    auto edited = run::in_background([&] {
        return has_edit ? run_with_edit(*outcome.solution, location.suspects.front(), trial, confines_edits)
                        : std::nullopt;
    });
    steps::Walkthrough walk = steps::walk_through(*outcome.solution, trial.input, trial.expected.value_or(""));
    // The steps of a run that went another way would not explain this failure.
    if (walk.differs) return walk;
    if (trial.decision.difference && walk.output == trial.run.output)
        walk.wrong = steps::wrong_word(walk, trial.expected.value_or(""), *trial.decision.difference);
    if (const auto other = edited.get()) walk.parting = steps::parting_of(walk.run, *other);
    return walk;
} catch (const Error&) {
    return std::nullopt;
} catch (const run::Interrupted&) {
    return std::nullopt;
}

} // namespace puri::why
