#include "hunt/worker.hpp"

#include "judge/test_data.hpp"
#include "judge/trusted.hpp"

namespace puri::hunt {
namespace {

/// Whether a program that ran out of time was busy printing: a slow machine stops a flood before it fills the output.
/// A checker, though, may accept an output of any length.
bool was_flooding(const Trial& trial, const judge::Problem& problem) {
    const judge::Checking& checking = trial.has_own_checking() ? *trial.test->checking : problem.checking;
    return trial.run.ending == run::Ending::cpu_limit && trial.expected &&
           trial.run.output.size() > run::megabyte + 16 * trial.expected->size() &&
           std::holds_alternative<judge::Comparison>(checking);
}

std::optional<Dismissal> take(reference::Answer& answer, Trial& trial) {
    if (answer.refusal) return Dismissal{Dismissal::Kind::reference_crash, *answer.refusal};
    trial.expected = std::move(answer.output);
    return std::nullopt;
}

} // namespace

Worker::Worker(const Setup& given, std::size_t number, judge::Programs& problem_programs, Solution& own)
    : setup(given), index(number), programs(problem_programs), solution(own),
      references(setup.problem, setup.format, setup.reference, programs) {
    if (setup.format.spec)
        generator_ = std::make_shared<judge::SpecGenerator>(setup.problem, setup.format.spec, setup.constants.numbers);
}

Worker Worker::until(double deadline) const {
    Worker worker = *this;
    worker.deadline_ = deadline;
    return worker;
}

run::Limits Worker::in_time(run::Limits limits) const {
    return judge::until(deadline_, limits);
}

std::string Worker::input_of(const judge::Test& test) const {
    return judge::input_of(test, deadline_);
}

void Worker::expect_time() const {
    if (run::interrupted()) throw run::Interrupted();
    if (seconds_left() <= 0) throw run::OutOfTime();
}

std::optional<Dismissal> Worker::validate(const Trial& trial) const {
    const auto validity = programs.objection(trial, deadline_);
    if (!validity) return std::nullopt;
    const bool invalid = validity->kind == judge::Validity::Kind::invalid;
    return Dismissal{invalid ? Dismissal::Kind::invalid : Dismissal::Kind::validator_crash, validity->why};
}

std::optional<Dismissal> Worker::answer(Trial& trial) const {
    reference::Answer answer = references.answer(trial.input, deadline_);
    return take(answer, trial);
}

void Worker::judge(Trial& trial, Start start, const run::Limits& limits) const {
    trial.fresh = start == Start::fresh;
    trial.run = solution.run(trial, start, limits);
    trial.verdict = was_flooding(trial, setup.problem) ? Verdict::output_limit : judge::verdict_of(trial.run);
    trial.decision = {};
    // A warm run leaves out start-up, which may be all that is missing to a limit.
    if (!trial.failed() && !trial.fresh &&
        (trial.run.cpu_seconds > limits.cpu_seconds / 2 || trial.run.peak_bytes > limits.memory_bytes / 10 * 9)) {
        judge(trial, Start::fresh, limits);
        return;
    }
    check_output(trial);
    setup.events.ran(trial);
}

void Worker::check_output(Trial& trial) const {
    const bool is_checked = trial.expected || setup.problem.has_lone_checker();
    if (trial.run.rejection) {
        trial.decision = {.words = *trial.run.rejection, .without_answer = true};
    } else if (!trial.failed() && is_checked) {
        trial.decision = programs.check(trial, trial.run.output, deadline_);
        if (!trial.decision.accepted) trial.verdict = Verdict::wrong_answer;
    } else if (trial.run.dialogue && std::holds_alternative<judge::Comparison>(setup.problem.checking)) {
        trial.decision = {.accepted = true, .without_answer = true};
    }
}

std::optional<Dismissal> Worker::attempt(Trial& trial, Start start, const run::Limits& limits) const {
    if (auto invalid = validate(trial)) return invalid;
    reference::Answer answer = references.answer(trial.input, deadline_);
    if (auto crash = take(answer, trial)) return crash;

    // Validators often allow more than a judge's tests held, and a learned format goes as far as they allow. So an
    // input is left out if the reference has no answer to it, or else if it comes near a limit that the solution
    // breaks.
    const auto goes_too_far = [&] { return setup.is_format_learned() && references.has_struggled(answer, trial); };
    if (!goes_too_far()) judge(trial, start, limits);
    if (!goes_too_far()) return std::nullopt;
    trial.verdict = Verdict::pass;
    return Dismissal{Dismissal::Kind::misfit, say("on larger ones the reference comes near the limits itself",
                                                  "더 큰 입력에서는 정답 코드도 제한에 가까워집니다")};
}

Workers Workers::until(double deadline) const {
    std::vector<Worker> workers;
    workers.reserve(all_.size());
    for (const Worker& worker : all_) workers.push_back(worker.until(deadline));
    return Workers(std::move(workers));
}

} // namespace puri::hunt
