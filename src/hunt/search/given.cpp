// The inputs that are at hand before any is generated.

#include "functions/arguments.hpp"
#include "functions/spec_text.hpp"
#include "hunt/search/search.hpp"
#include "judge/test_data.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <utility>

namespace puri::hunt {
namespace {

/// Runs an input that has been found valid, in a fresh process.
void try_input(Worker& worker, Trial& trial, const Message& origin, Findings& found) {
    worker.expect_time();
    // After a marginal failure only a clear one is news, and one run under the wider limits tells.
    const auto& marginal = found.counterexample;
    worker.judge(trial, Start::fresh, marginal ? beyond_doubt(found.terms, marginal->trial) : found.terms.limits());
    found.seen.add(SeenInputs::hash_of(trial.input));
    if (trial.failed()) found.take_failure(worker, trial, origin);
    found.record(trial);
    worker.setup.progress({Progress::Stage::testing, found.tally.tests});
}

void run_own_input(Worker& worker, const fs::path& file, Findings& found) {
    const spec::Spec& spec = worker.setup.spec;
    const std::string text =
        worker.setup.problem.call ? functions::as_spec_text(spec, judge::load(file)) : judge::load(file);
    const std::string name = visible(file.native());
    if (spec)
        if (auto fault = spec::validate(spec, text, spec::Layout::forgiving, file.native())) throw Error(*fault);
    Trial trial{spec ? *spec::tidy(spec, text) : text};
    if (const auto refusal = worker.validate(trial))
        throw Error(
            refusal->kind == Dismissal::Kind::invalid
                ? say("{} is not a valid input: {}", "{}: 올바른 입력이 아닙니다: {}", name, refusal->why)
                : say("the validator fails on {}: {}", "검증기가 {} 입력에서 실패합니다: {}", name, refusal->why));
    if (const auto crash = worker.answer(trial))
        throw Error(say("the reference fails on {}: {}", "정답 코드가 {} 입력에서 실패합니다: {}", name, crash->why));
    try_input(worker, trial, verbatim(name), found);
    if (!trial.failed())
        found.warnings.push_back(trial.is_ruled_on() ? Note("input-passes", name) : Note("input-runs", name));
}

struct Admission {
    bool admitted = true;
    std::optional<Note> doubt;
    std::optional<Dismissal> validator_crash;
};

/// A test that the spec rejects casts doubt on one or the other; a sample is never the one.
Admission admit(Worker& worker, const Trial& trial) {
    const Setup& setup = worker.setup;
    const std::string name = visible(trial.test->name);
    if (setup.problem.call && functions::from_lines(trial.input)) return {};
    const auto fault = setup.spec ? spec::validate(setup.spec, trial.input) : std::nullopt;
    if (fault && !trial.test->sample && !setup.problem.spec->guessed)
        return {false, Note("invalid-test", name, with_line(*fault))};
    const auto refusal = trial.test->sample ? std::nullopt : worker.validate(trial);
    if (!refusal) return fault ? Admission{true, Note("spec-suspect", name, with_line(*fault))} : Admission();
    if (refusal->kind == Dismissal::Kind::validator_crash) return {false, std::nullopt, refusal};
    return {false, Note("invalid-test", name, refusal->why)};
}

/// A test with its answer. Nothing, and perhaps a warning, for one that is no test of the solution.
std::optional<Trial> trial_of(Worker& worker, const judge::Test& test, Findings& found) {
    Trial trial{judge::input_of(test, worker.programs.deadline), judge::answer_of(test), &test};
    const auto [admitted, doubt, validator_crash] = admit(worker, trial);
    if (validator_crash) found.drop(trial, *validator_crash);
    add_once(found.warnings, doubt);
    const auto crash = admitted && !trial.expected ? worker.answer(trial) : std::nullopt;
    if (crash) add(found.warnings, Note("test-skipped", visible(test.name), crash->why));
    return admitted && !crash ? std::optional(std::move(trial)) : std::nullopt;
}

void run_tests(Worker& worker, Findings& found) {
    const auto& tests = worker.setup.problem.tests;
    for (const judge::Test& test : tests) ++(test.sample ? found.tally.samples : found.tally.saved).total;
    for (const judge::Test& test : tests) {
        if (found.settled()) return;
        Score& score = test.sample ? found.tally.samples : found.tally.saved;
        std::optional<Trial> trial = trial_of(worker, test, found);
        if (trial)
            try_input(worker, *trial,
                      test.sample ? say("sample {}", "예제 {}", &test - tests.data() + 1)
                                  : say("test {}", "테스트 {}", visible(test.name)),
                      found);
        if (!trial || (trial->failed() && !trial->expected && !found.counterexample))
            --score.total;
        else if (!found.counterexample)
            ++score.passed;
    }
}

/// False if the reference is in doubt on it.
bool judge_once(Worker& worker, Trial& trial, Findings& found) {
    worker.judge(trial, Start::fresh, found.terms.limits());
    if (trial.verdict == Verdict::time_limit && std::exchange(found.terms.time_unknown, false)) {
        found.terms.stated.cpu_seconds = worker.programs.measure_time_limit();
        worker.judge(trial, Start::fresh, found.terms.limits());
    }
    if (answer_stands(worker, trial)) return true;
    add(found.warnings, trial.opinion.doubt);
    return false;
}

void run_last_failure(Worker& worker, const std::string& input, Findings& found) {
    const Setup& setup = worker.setup;
    // Only what can be shown to be valid still, or was made from the same generators, is run again.
    const bool vouched = setup.spec ? !spec::validate(setup.spec, input, spec::Layout::exact)
                                    : setup.has_validator || setup.has_generator();
    const bool has_own_checking = std::ranges::any_of(setup.problem.tests, [&](const judge::Test& test) {
        return test.checking && judge::input_of(test, worker.programs.deadline) == input;
    });
    Trial trial{.input = input, .shrunk = true};
    if (vouched && !has_own_checking && !found.seen.contains(SeenInputs::hash_of(input)) && !worker.validate(trial) &&
        !worker.answer(trial))
        try_input(worker, trial, say("the last counterexample", "지난번 반례"), found);
}

} // namespace

Findings run_given(Worker& worker, const Terms& terms, const GivenInputs& given) {
    Findings found{terms};
    found.tally.cut_short = !run::until_interrupted([&] {
        if (given.own) run_own_input(worker, *given.own, found);
        if (!found.settled() && given.last_failure && given.last_goes_first)
            run_last_failure(worker, *given.last_failure, found);
        if (!found.settled()) run_tests(worker, found);
        if (!found.settled() && given.last_failure) run_last_failure(worker, *given.last_failure, found);
    });
    return found;
}

Findings run_every_test(Worker& worker, const Terms& terms, std::vector<Trial>& cases) {
    Findings found{terms};
    found.tally.saved.total = worker.setup.problem.tests.size();
    found.tally.cut_short = !run::until_interrupted([&] {
        for (const judge::Test& test : worker.setup.problem.tests) {
            worker.setup.progress({Progress::Stage::testing, found.tally.tests});
            std::optional<Trial> trial = trial_of(worker, test, found);
            if (!trial || !judge_once(worker, *trial, found)) continue;
            found.record(*trial);
            if (trial->failed() && !found.counterexample) found.counterexample = {*trial};
            const run::Result amounts{.cpu_seconds = trial->run.cpu_seconds, .peak_bytes = trial->run.peak_bytes};
            cases.push_back(trial->failed() ? std::move(*trial) : Trial{.test = &test, .run = amounts});
        }
    });
    return found;
}

} // namespace puri::hunt
