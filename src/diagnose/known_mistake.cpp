#include "diagnose/diagnose.hpp"

#include <algorithm>

namespace puri::diagnose {

std::optional<Note> known_mistake(const judge::BuiltIn& problem, const judge::Trial& counterexample,
                                  const std::function<std::vector<judge::Trial>()>& other_failures) {
    std::vector<judge::Mistake> matches = problem.mistakes;
    const auto keep_those_that_explain = [&](const judge::Trial& trial) {
        std::erase_if(matches, [&](const judge::Mistake& mistake) {
            const auto output = mistake.output(trial.input);
            if (!output) return std::ranges::count(mistake.breakdown, trial.verdict) == 0;
            return trial.verdict != judge::Verdict::wrong_answer ||
                   judge::first_difference(*output, trial.run.output).has_value();
        });
    };
    keep_those_that_explain(counterexample);
    // One failing input could fit a mistake by chance.
    if (!matches.empty()) std::ranges::for_each(other_failures(), keep_those_that_explain);
    return matches.size() == 1 ? std::optional(Note("known-mistake", matches[0].habit)) : std::nullopt;
}

} // namespace puri::diagnose
