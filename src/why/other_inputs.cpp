#include "why/other_inputs.hpp"

#include "hunt/search/search.hpp"
#include "text/words.hpp"

namespace puri::why {
namespace {

/// A longer input is not taken in at a glance.
constexpr std::size_t most_shown_bytes = 160;

} // namespace

std::optional<judge::Trial> nearest_pass(const MetInputs& met, const judge::Trial& counterexample,
                                         const format::InputFormat& format) {
    if (counterexample.input.size() > most_shown_bytes || counterexample.run.dialogue) return std::nullopt;
    const judge::Trial* nearest = nullptr;
    std::size_t too_far = counterexample.input.size() / 2 + 3;
    for (const judge::Trial* trial : met.all()) {
        if (trial->input.size() > counterexample.input.size() + too_far) break;
        if (trial->failed() || trial->run.output.size() > most_shown_bytes ||
            trial->output_was_checked() != counterexample.output_was_checked())
            continue;
        const std::size_t distance = edit_distance(counterexample.input, trial->input);
        if (distance < too_far && !format.doubt_about(*trial)) nearest = trial, too_far = distance;
    }
    return nearest != nullptr ? std::optional(*nearest) : std::nullopt;
}

std::optional<judge::Trial> failure_of_another_kind(const MetInputs& met, const judge::Trial& counterexample) {
    using enum judge::Verdict;
    for (const judge::Trial* trial : met.all())
        if ((trial->verdict == wrong_answer || trial->verdict == runtime_error) &&
            trial->verdict != counterexample.verdict)
            return *trial;
    return std::nullopt;
}

std::optional<judge::Trial> confirmed(const hunt::Workers& workers, const hunt::Terms& terms,
                                      const judge::Trial& failure) {
    if (failure.input.size() > most_shown_bytes) return std::nullopt;
    const hunt::Findings found = hunt::run_given(workers, terms, {.known = {&failure}});
    if (!found.counterexample) return std::nullopt;
    const judge::Trial& trial = found.counterexample->trial;
    return trial.input == failure.input && !trial.trust.is_unsure() && !trial.run.dialogue ? std::optional(trial)
                                                                                           : std::nullopt;
}

} // namespace puri::why
