#include "check/verify_edit.hpp"

#include "hunt/search/search.hpp"
#include "languages/build.hpp"
#include "process/interrupt.hpp"
#include "spec/random.hpp"

namespace puri::check {
namespace {

constexpr double hunt_seconds = 3;

/// Fewer would say too little, unless there are no more.
constexpr std::size_t least_compared = 30;

std::optional<judge::Trial> first_failure(hunt::Workers& workers, const hunt::Terms& terms,
                                          std::span<const judge::Trial* const> met) {
    std::vector<std::optional<judge::Trial>> failures(met.size());
    workers.share_out(met.size(), [&](hunt::Worker& worker, std::size_t i) {
        judge::Trial trial{met[i]->input, met[i]->expected, met[i]->test};
        worker.judge(trial, terms.start, terms.limits());
        if (trial.failed() && !worker.is_refused(trial) && hunt::answer_stands(worker, trial))
            failures[i] = std::move(trial);
        return !failures[i];
    });
    const auto found = std::ranges::find_if(failures, [](const auto& failure) { return failure.has_value(); });
    return found == failures.end() ? std::nullopt : *found;
}

} // namespace

diagnose::Verification verify_edit(const hunt::Setup& original, hunt::Terms terms, const ProblemPrograms& built,
                                   const run::Source& edited, const diagnose::MetInputs& met, double deadline) {
    const auto compiled = run::build(edited);
    const auto* program = std::get_if<run::Program>(&compiled);
    if (program == nullptr) throw Error(say("an edit does not compile", "고친 코드가 컴파일되지 않습니다"));
    hunt::Setup setup = original;
    setup.seed = spec::Random(original.seed, std::hash<std::string>{}(*program->text)).bits();
    setup.progress = [](const hunt::Progress&) {};
    setup.judged = [](const judge::Trial&) {};
    // What the edit has brought in is where it is likeliest to be wrong.
    hunt::add_constants(setup.constants, hunt::solution_side, *program,
                        static_cast<std::size_t>(setup.tuning.constants));
    RealWorkers real(setup, built, *program);
    real.workers.set_deadline(terms.stated.deadline = deadline);
    const std::vector<const judge::Trial*> known = met.all();
    if (auto failure = first_failure(real.workers, terms, known)) return {std::move(failure)};
    hunt::Findings found = hunt::run_given(real.workers.first(), terms, {});
    for (const judge::Trial* trial : known) {
        constexpr std::size_t most_examples = 16;
        found.seen.add(hunt::SeenInputs::hash_of(trial->input));
        if (trial->failed() && diagnose::is_short(*trial) && found.examples.size() < most_examples)
            found.examples.push_back(trial->input);
    }
    const std::size_t given = found.tally.tests;
    found = hunt::search(real.workers, {hunt_seconds}, std::move(found));
    if (found.counterexample) return {found.counterexample->trial};
    if (found.tally.cut_short) throw run::OutOfTime();
    const bool has_tested = found.tally.generated_and_compared >= least_compared ||
                            (found.tally.exhausted && found.tally.compared > 0 && setup.can_rule());
    return {.inputs = has_tested ? known.size() + found.tally.tests - given : 0};
}

} // namespace puri::check
