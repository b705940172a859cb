#include "hints/hints.hpp"

#include <algorithm>

namespace puri::hints {

std::vector<judge::Mistake> mistakes_behind(const judge::BuiltIn& problem, std::span<const judge::Trial> failures) {
    std::vector<judge::Mistake> matches = problem.mistakes;
    for (const judge::Trial& trial : failures)
        std::erase_if(matches, [&](const judge::Mistake& mistake) {
            const auto output = mistake.output(trial.input);
            if (!output) return std::ranges::count(mistake.breakdown, trial.verdict) == 0;
            return trial.verdict != judge::Verdict::wrong_answer ||
                   judge::first_difference(*output, trial.run.output).has_value();
        });
    return matches;
}

} // namespace puri::hints
