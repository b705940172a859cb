#include "why/steps_to_failure.hpp"

#include "languages/build.hpp"
#include "process/interrupt.hpp"
#include "steps/origins.hpp"
#include "steps/parting.hpp"
#include "why/evidence.hpp"

#include <algorithm>

namespace puri::why {

std::optional<steps::Walkthrough> steps_to_failure(const run::Program& solution, const judge::Trial& counterexample,
                                                   double deadline) try {
    using enum judge::Verdict;
    const bool has_a_step = counterexample.verdict == wrong_answer || counterexample.verdict == runtime_error;
    if (!has_a_step || !is_short(counterexample) || counterexample.run.dialogue) return std::nullopt;
    const std::string expected = counterexample.expected.value_or("");
    steps::Walkthrough walk = steps::walk_through(solution, counterexample.input, expected, deadline);
    // The steps of a run that went another way would not explain this failure.
    if (!walk.differs && counterexample.decision.difference && walk.output == counterexample.run.output)
        walk.wrong = steps::wrong_word(walk, expected, *counterexample.decision.difference);
    return walk;
} catch (const Error&) {
    return std::nullopt;
} catch (const run::Interrupted&) {
    return std::nullopt;
}

std::optional<steps::Parting> parting_from(const steps::Walkthrough& walk, run::Source repaired,
                                           std::span<const NewLine> repair, const judge::Trial& counterexample) try {
    std::string text;
    std::vector<std::size_t> old_lines{0};
    for (std::size_t number = 1; const std::string_view old : split_lines(walk.source)) {
        const auto edit = std::ranges::find(repair, number, &NewLine::line);
        const std::string replacement = (edit != repair.end() ? edit->text : std::string(old)) + '\n';
        const auto lines = split_lines(replacement);
        const auto kept = std::ranges::find(lines, old);
        for (const std::string_view& line : lines)
            old_lines.push_back(&line == &*(kept != lines.end() ? kept : lines.begin()) ? number : 0);
        text += replacement;
        ++number;
    }
    const auto built = run::build(run::altered(std::move(repaired), text));
    const auto* edited = std::get_if<run::Program>(&built);
    if (edited == nullptr || walk.differs) return std::nullopt;
    return steps::parting_of(
        walk.run, steps::record(*edited, counterexample.input, counterexample.expected.value_or(""), run::never),
        old_lines);
} catch (const Error&) {
    return std::nullopt;
}

} // namespace puri::why
