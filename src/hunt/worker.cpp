#include "hunt/worker.hpp"

#include "judge/trusted.hpp"
#include "process/interrupt.hpp"

#include <atomic>
#include <future>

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

} // namespace

Worker::Worker(const Setup& given, Programs& own, ReferenceTimeouts& timeouts)
    : setup(given), programs(own), timeouts_(timeouts) {
    if (setup.format()) generator_.emplace(setup.problem, setup.format(), setup.constants.numbers);
}

void Worker::expect_time() const {
    if (run::interrupted()) throw run::Interrupted();
    if (seconds_left() <= 0) throw run::OutOfTime();
}

std::optional<Dismissal> Worker::validate(const Trial& trial) {
    const auto validity = programs.objection(trial);
    if (!validity) return std::nullopt;
    const bool invalid = validity->kind == judge::Validity::Kind::invalid;
    return Dismissal{invalid ? Dismissal::Kind::invalid : Dismissal::Kind::validator_crash, validity->why};
}

std::optional<Dismissal> Worker::answer(Trial& trial) {
    return setup.reference && !timeouts_.would_repeat_on(trial.input) ? ask_reference(trial) : std::nullopt;
}

bool Worker::is_refused(const Trial& failure) {
    if (failure.expected || !setup.reference) return false;
    Trial again{failure.input};
    return ask_reference(again).has_value();
}

std::optional<Dismissal> Worker::ask_reference(Trial& trial) {
    run::Result result = programs.run_reference(trial.input, Start::warm, timeouts_.shortened(*setup.reference));
    const Verdict verdict = judge::verdict_of(result);
    const bool is_too_weak = verdict == Verdict::memory_limit || (verdict == Verdict::time_limit && !result.remark);
    if (!result.ok() && !is_too_weak) {
        Message why = judge::ending_of(result);
        if (!result.errors.empty()) why += verbatim(": " + judge::last_words(result.errors, 1));
        return Dismissal{Dismissal::Kind::reference_crash, why};
    }
    last_answer_ = {.cpu_seconds = result.cpu_seconds, .peak_bytes = result.peak_bytes};
    if (result.ok())
        trial.expected = std::move(result.output);
    else
        timeouts_.add(trial.input, result.wall_seconds);
    return std::nullopt;
}

void Worker::judge(Trial& trial, Start start, const run::Limits& limits) {
    trial.fresh = start == Start::fresh;
    trial.run = programs.run_solution(trial.input, start, limits);
    trial.verdict = was_flooding(trial, setup.problem) ? Verdict::output_limit : judge::verdict_of(trial.run);
    trial.decision = {};
    // A warm run leaves out start-up, which may be all that is missing to a limit.
    if (!trial.failed() && !trial.fresh &&
        (trial.run.cpu_seconds > limits.cpu_seconds / 2 || trial.run.peak_bytes > limits.memory_bytes / 10 * 9)) {
        judge(trial, Start::fresh, limits);
        return;
    }
    rule_on(trial);
    setup.judged(trial);
}

void Worker::rule_on(Trial& trial) {
    const bool is_checked = trial.expected || setup.problem.has_lone_checker();
    if (trial.run.rejection) {
        trial.decision = {.words = *trial.run.rejection, .without_answer = true};
    } else if (!trial.failed() && is_checked) {
        trial.decision = programs.check(trial, trial.run.output);
        if (!trial.decision.accepted) trial.verdict = Verdict::wrong_answer;
    } else if (trial.run.dialogue && std::holds_alternative<judge::Comparison>(setup.problem.checking)) {
        trial.decision = {.accepted = true, .without_answer = true};
    }
}

std::optional<Dismissal> Worker::attempt(Trial& trial, Start start, const run::Limits& limits) {
    if (auto invalid = validate(trial)) return invalid;
    if (auto crash = answer(trial)) return crash;
    if (!reference_struggled(trial)) judge(trial, start, limits);
    if (!reference_struggled(trial)) return std::nullopt;
    trial.verdict = Verdict::pass;
    return Dismissal{Dismissal::Kind::misfit, say("on larger ones the reference comes near the limits itself",
                                                  "더 큰 입력에서는 정답 코드도 제한에 가까워집니다")};
}

bool Worker::reference_struggled(const Trial& trial) const {
    const auto& limits = setup.accepted_within;
    if (!limits) return false;
    if (trial.verdict == Verdict::time_limit) return last_answer_.cpu_seconds > limits->cpu_seconds * 2 / 3;
    if (trial.verdict == Verdict::memory_limit) return last_answer_.peak_bytes > limits->memory_bytes / 10 * 9;
    return !trial.expected;
}

Workers::Workers(const Setup& setup, std::span<const std::unique_ptr<Programs>> programs) {
    all_.reserve(programs.size());
    for (const auto& own : programs) all_.emplace_back(setup, *own, timeouts_);
}

void Workers::set_deadline(double deadline) {
    for (const Worker& worker : all_) worker.programs.deadline = deadline;
}

std::size_t Workers::share_out(std::size_t count, const std::function<bool(Worker&, std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> going = true;
    const auto work = [&](Worker& worker) {
        try {
            for (std::size_t index = 0; going && (index = next++) < count;)
                if (!job(worker, index)) going = false;
        } catch (...) {
            going = false;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < std::min(all_.size(), count); ++i)
        others.push_back(std::async(std::launch::async, work, std::ref(all_[i])));
    work(first());
    for (auto& other : others) other.get();
    return std::min(next.load(), count);
}

} // namespace puri::hunt
