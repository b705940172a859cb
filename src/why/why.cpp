#include "why/why.hpp"

#include "code/outline.hpp"
#include "languages/build.hpp"
#include "languages/family.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"

namespace puri::why {

void Notebook::ran(const judge::Trial& trial) {
    met.add(trial);
    next_.ran(trial);
}

void Notebook::built(const run::Program& solution) {
    next_.built(solution);
    if (solution.language.family->dialect() == nullptr) return;
    outline_rows = run::in_background([solution] {
        if (solution.text->size() > run::most_outlined_bytes)
            throw Error(say("it is longer than {}", "파일이 {}보다 깁니다", size_text(run::most_outlined_bytes)));
        return run::parse(altered(source_as_built(solution), *solution.text));
    });
}

Location find_lines(check::PreparedProblem& problem, const check::Outcome& outcome, const check::Effort& effort,
                    Wishes wishes, std::stop_token stop, Notebook& notebook) {
    constexpr double locating_seconds = 25;
    const run::Program& solution = *outcome.solution;
    if (!notebook.outline_rows.valid())
        return {.notes = {Note("lines-not-supported", visible(solution.language.name))}};

    // Lines are compared, and edits tried, one call at a time.
    if (!outcome.counterexample->trial.earlier.empty()) return {};

    const run::StopScope scope(std::move(stop));
    const hunt::Clock clock;
    const hunt::StoppedClock stopped;
    const bool is_timed = effort.hunt->seconds.has_value();
    const check::Team team =
        problem.team_for(solution, effort, is_timed ? clock : static_cast<const hunt::Clock&>(stopped), notebook);
    const hunt::Stopwatch watch(clock);
    const double deadline = is_timed ? clock.now() + locating_seconds : run::never;
    notebook.progressed({hunt::Progress::Stage::tracing});
    Location location = examine(team.workers.until(deadline), {.solution = solution,
                                                               .reference = team.reference_program,
                                                               .terms = outcome.terms,
                                                               .counterexample = outcome.counterexample->trial,
                                                               .recipe = outcome.recipe,
                                                               .hints = outcome.hints,
                                                               .met = notebook.met,
                                                               .outline_rows = notebook.outline_rows,
                                                               .wishes = wishes,
                                                               .verifier = {problem, effort, notebook.met, deadline}});
    location.seconds = watch.seconds();
    return location;
}

} // namespace puri::why
