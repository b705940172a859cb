// The inputs that are at hand before any is generated.

#include "functions/arguments.hpp"
#include "functions/spec_text.hpp"
#include "hunt/search/search.hpp"
#include "hunt/search/sources.hpp"
#include "judge/test_data.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <utility>

namespace puri::hunt {
namespace {

/// A course's judge may hand over a test byte for byte, and another one with a last line break. So the solution gets it
/// both ways. If it fails only without the line break, that run takes the place of `trial`.
void try_as_saved(const Worker& worker, Trial& trial, const run::Limits& limits) {
    const judge::Problem& problem = worker.setup.problem;
    const bool is_users_file = !problem.published && problem.validators.empty() && !problem.call && !problem.interactor;
    if (trial.test == nullptr || !is_users_file || !judge::lacks_last_line_break(*trial.test)) return;
    Trial as_saved{trial.input.substr(0, trial.input.size() - 1), trial.expected, trial.test};
    worker.judge(as_saved, Start::fresh, limits);
    if (as_saved.failed() == trial.failed()) return;
    if (as_saved.failed()) trial = std::move(as_saved);
    trial.minds_last_line_break = true;
}

/// Runs an input that has been found valid, in a fresh process. False if it proves to allow no verdict.
bool try_input(const Worker& worker, Trial& trial, const Message& origin, Findings& found) {
    worker.expect_time();
    worker.judge(trial, Start::fresh, found.terms.limits());
    found.seen.add(SeenInputs::hash_of(trial.input));
    try_as_saved(worker, trial, found.terms.limits());
    found.earlier_calls.try_after(worker, found.terms, trial);
    const bool has_verdict = !trial.failed() || found.take_failure(worker, trial, origin);
    found.record(trial);
    worker.setup.events.progressed({Progress::Stage::testing, found.tally.tests});
    return has_verdict;
}

/// There may be thousands, so all workers run them, with warm starts.
void run_known(const Workers& workers, std::span<const Trial* const> known, Findings& found) {
    constexpr std::size_t most_examples = 16;
    for (const Trial* trial : known) {
        found.seen.add(SeenInputs::hash_of(trial->input));
        // Where one program has failed, the hunt should look again.
        if (trial->failed() && trial->input.size() <= quick_bytes && found.examples.size() < most_examples)
            found.examples.push_back(trial->input);
    }
    while (!known.empty() && !found.counterexample) {
        std::vector<std::optional<Trial>> failures(known.size());
        const std::size_t done = workers.share_out(known.size(), [&](const Worker& worker, std::size_t i) {
            Trial trial{known[i]->input, known[i]->expected, known[i]->test};
            worker.judge(trial, found.terms.start, found.terms.limits());
            if (trial.failed()) failures[i] = std::move(trial);
            return !failures[i];
        });
        for (std::optional<Trial>& failure : failures)
            if (failure && !found.counterexample) found.take_failure(workers.first(), *failure, {});
        known = known.subspan(done);
    }
    found.is_settled = found.counterexample.has_value();
}

void run_own_input(const Worker& worker, const fs::path& file, Findings& found) {
    const spec::Spec spec = worker.setup.format.binding_spec();
    const std::string text =
        worker.setup.problem.call ? functions::as_spec_text(spec, judge::load(file)) : judge::load(file);
    const std::string name = visible(file.native());
    if (spec)
        if (auto fault = spec::validate(spec, text, spec::Layout::forgiving, file.native())) throw Error(*fault);
    Trial trial{.input = spec ? *spec::tidy(spec, text) : text, .is_given = true};
    if (const auto refusal = worker.validate(trial))
        throw Error(
            refusal->kind == Dismissal::Kind::invalid
                ? say("{} is not a valid input: {}", "{}: 올바른 입력이 아닙니다: {}", name, refusal->why)
                : say("the validator fails on {}: {}", "검증기가 {} 입력에서 실패합니다: {}", name, refusal->why));
    if (const auto crash = worker.answer(trial))
        throw Error(say("the reference fails on {}: {}", "정답 코드가 {} 입력에서 실패합니다: {}", name, crash->why));
    if (try_input(worker, trial, verbatim(name), found) && !trial.failed())
        found.warnings.push_back(trial.output_was_checked() ? Note("input-passes", name) : Note("input-runs", name));
}

struct Admission {
    bool admitted = true;
    std::optional<Note> doubt;
    std::optional<Dismissal> validator_crash;
};

/// If the spec rejects a test, the test is skipped. If it rejects a sample, or is a guess, the spec is suspected.
Admission admit(const Worker& worker, const Trial& trial) {
    const Setup& setup = worker.setup;
    const std::string name = visible(trial.test->name);
    if (setup.problem.call && functions::from_lines(trial.input)) return {};
    const auto fault =
        setup.format.binding_spec() ? spec::validate(setup.format.binding_spec(), trial.input) : std::nullopt;
    if (fault && !trial.test->sample && !setup.format.has_guesses())
        return {false, Note("invalid-test", name, with_line(*fault))};
    const auto refusal = trial.test->sample ? std::nullopt : worker.validate(trial);
    if (!refusal) return fault ? Admission{true, Note("spec-suspect", name, with_line(*fault))} : Admission();
    if (refusal->kind == Dismissal::Kind::validator_crash) return {false, std::nullopt, refusal};
    return {false, Note("invalid-test", name, refusal->why)};
}

/// A test with its answer. Nothing, and perhaps a warning, for one that is no test of the solution.
std::optional<Trial> trial_of(const Worker& worker, const judge::Test& test, Findings& found) {
    Trial trial{worker.input_of(test), judge::answer_of(test), &test};
    const auto [admitted, doubt, validator_crash] = admit(worker, trial);
    if (validator_crash) found.drop(trial, *validator_crash);
    add_once(found.warnings, doubt);
    const auto crash = admitted && !trial.expected ? worker.answer(trial) : std::nullopt;
    if (crash) add(found.warnings, Note("test-skipped", visible(test.name), crash->why));
    return admitted && !crash ? std::optional(std::move(trial)) : std::nullopt;
}

/// Nothing if the test gets no verdict.
std::optional<Trial> run_test(const Worker& worker, const judge::Test& test, Findings& found) {
    const Message origin = test.sample ? say("sample {}", "예제 {}", &test - worker.setup.problem.tests.data() + 1)
                                       : say("test {}", "테스트 {}", visible(test.name));
    std::optional<Trial> trial = trial_of(worker, test, found);
    return trial && try_input(worker, *trial, origin, found) ? trial : std::nullopt;
}

void run_tests(const Worker& worker, Findings& found) {
    const auto score_of = [&](const judge::Test& test) -> Score& {
        return test.sample ? found.tally.samples : found.tally.saved;
    };
    for (const judge::Test& test : worker.setup.problem.tests) ++score_of(test).total;
    for (const judge::Test& test : worker.setup.problem.tests) {
        if (found.is_settled) return;
        const std::optional<Trial> trial = run_test(worker, test, found);
        if (!trial) --score_of(test).total;
        if (trial && !trial->failed()) ++score_of(test).passed;
    }
}

void run_last_failure(const Worker& worker, const std::string& input, Findings& found) {
    const format::InputFormat& format = worker.setup.format;
    if (found.seen.contains(SeenInputs::hash_of(input))) return;
    // A test has its own answer. If it passes, it is counted in its turn.
    for (const judge::Test& test : worker.setup.problem.tests) {
        const bool is_at_hand = std::holds_alternative<judge::Content>(test.input) || test.checking;
        if (!is_at_hand || worker.input_of(test) != judge::with_judge_line_ends(input)) continue;
        Findings with_it = found;
        run_test(worker, test, with_it);
        if (with_it.is_settled) found = std::move(with_it);
        return;
    }
    // Any other is run again only if it is still valid, or the same generators have made it.
    const bool is_vouched_for = format.binding_spec() ? !spec::validate(format.spec, input, spec::Layout::exact)
                                                      : format.has_validator || format.has_generator;
    Trial trial{.input = input, .shrunk = !format.may_hide_promises(), .is_given = format.may_hide_promises()};
    if (is_vouched_for && !worker.validate(trial) && !worker.answer(trial))
        try_input(worker, trial, say("the last counterexample", "지난번 반례"), found);
}

} // namespace

Findings run_given(const Workers& workers, const Terms& terms, const GivenInputs& given) {
    const Worker& worker = workers.first();
    Findings found{terms};
    found.tally.cut_short = !run::until_interrupted([&] {
        run_known(workers, given.known, found);
        if (given.own) run_own_input(worker, *given.own, found);
        if (!found.is_settled && given.last_failure && given.last_goes_first)
            run_last_failure(worker, *given.last_failure, found);
        if (!found.is_settled) run_tests(worker, found);
        if (!found.is_settled && given.last_failure) run_last_failure(worker, *given.last_failure, found);
    });
    return found;
}

Findings run_every_test(const Worker& worker, const Terms& terms, std::vector<Trial>& cases) {
    Findings found{terms};
    found.tally.saved.total = worker.setup.problem.tests.size();
    found.tally.cut_short = !run::until_interrupted([&] {
        for (const judge::Test& test : worker.setup.problem.tests) {
            std::optional<Trial> trial = run_test(worker, test, found);
            if (!trial) continue;
            worker.setup.events.tested(*trial);
            const run::Result amounts{.cpu_seconds = trial->run.cpu_seconds, .peak_bytes = trial->run.peak_bytes};
            Trial passed{.test = &test, .run = amounts, .decision = trial->decision};
            if (trial->expected) passed.expected.emplace(); // Only that it had an answer is kept.
            cases.push_back(std::move(trial->failed() ? *trial : passed));
        }
    });
    return found;
}

} // namespace puri::hunt
