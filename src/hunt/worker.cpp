#include "hunt/worker.hpp"

#include "judge/built_in.hpp"
#include "judge/trusted.hpp"

#include <atomic>
#include <future>

namespace puri::hunt {
namespace {

using judge::Verdict;

Verdict verdict_of(const run::Result& result) {
    switch (result.ending) {
    case run::Ending::memory_limit: return Verdict::memory_limit;
    case run::Ending::output_limit: return Verdict::output_limit;
    case run::Ending::cpu_limit:
    case run::Ending::wall_limit: return Verdict::time_limit;
    default: return result.ok() ? Verdict::pass : Verdict::runtime_error;
    }
}

/// Whether a program that ran out of time was busy printing: a slow machine stops a flood before it fills the output.
bool was_flooding(const Trial& trial) {
    return trial.run.ending == run::Ending::cpu_limit && trial.expected &&
           trial.run.output.size() > run::megabyte + 16 * trial.expected->size();
}

} // namespace

Worker::Worker(Cast& cast)
    : supply(cast.problem, cast.spec, cast.generators, cast.constants), cast_(cast),
      validators_(cast.validators.twin()), referee_(cast.referee->twin()),
      reference_(cast.reference ? run::warm_runner(*cast.reference) : nullptr), warm_(run::warm_runner(cast.solution)),
      fresh_(run::plain_runner(cast.solution)) {}

std::optional<Dismissal> Worker::vet(const Trial& trial) {
    const auto objection = validators_.objection(trial.input);
    return objection ? std::optional(Dismissal{Dismissal::Kind::invalid, objection->why}) : std::nullopt;
}

std::optional<Dismissal> Worker::answer(Trial& trial) {
    if (!reference_) {
        try {
            if (cast_.problem.built_in != nullptr) trial.expected = cast_.problem.built_in->answer(trial.input);
            return std::nullopt;
        } catch (const Error& error) {
            return Dismissal{Dismissal::Kind::invalid,
                             error.cause}; // Only a spec given in place of its own allows this.
        }
    }
    return cast_.reach.covers(trial.input) ? ask_reference(trial) : std::nullopt;
}

bool Worker::is_refused(const Trial& failure) {
    if (failure.expected || !reference_) return false;
    Trial again{failure.input};
    return ask_reference(again).has_value();
}

std::optional<Dismissal> Worker::ask_reference(Trial& trial) {
    run::Result result =
        reference_->run(trial.input, cast_.reach.limits(cast_.reference->allowed(cast_.problem.limits)));
    if (verdict_of(result) == Verdict::runtime_error || verdict_of(result) == Verdict::output_limit) {
        Message why = judge::ending_of(result);
        if (!result.errors.empty()) why += verbatim(": " + judge::last_words(result.errors, 1));
        return Dismissal{Dismissal::Kind::reference_crash, why};
    }
    if (result.ok())
        trial.expected = std::move(result.output);
    else
        cast_.reach.timed_out(trial.input, result.wall_seconds);
    return std::nullopt;
}

void Worker::judge(Trial& trial, Start start, const run::Limits& limits, judge::Referee* referee) {
    trial.fresh = start == Start::fresh || cast_.plain_only;
    trial.run = (trial.fresh ? fresh_ : warm_)->run(trial.input, limits);
    trial.verdict = verdict_of(trial.run);
    trial.decision = {};
    // A checker may accept an output of any length.
    if (was_flooding(trial) && std::holds_alternative<judge::Comparison>(cast_.problem.ruling))
        trial.verdict = Verdict::output_limit;
    if (trial.failed()) return;
    // A warm run leaves out start-up, which may be all that is missing to a limit.
    if (!trial.fresh &&
        (trial.run.cpu_seconds > limits.cpu_seconds / 2 || trial.run.peak_bytes > limits.memory_bytes / 10 * 9)) {
        judge(trial, Start::fresh, limits, referee);
        return;
    }
    if (!trial.expected) return;
    trial.decision = (referee != nullptr ? *referee : referee_).rule(trial.input, *trial.expected, trial.run.output);
    if (!trial.decision.accepted) trial.verdict = Verdict::wrong_answer;
}

std::optional<Dismissal> Worker::attempt(Trial& trial, Start start) {
    if (auto invalid = vet(trial)) return invalid;
    if (auto crash = answer(trial)) return crash;
    judge(trial, start, cast_.limits());
    return std::nullopt;
}

std::size_t share_out(std::span<Worker> workers, std::size_t count,
                      const std::function<bool(Worker&, std::size_t)>& job) {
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
    for (std::size_t i = 1; i < std::min(workers.size(), count); ++i)
        others.push_back(std::async(std::launch::async, work, std::ref(workers[i])));
    work(workers[0]);
    for (auto& other : others) other.get();
    return std::min(next.load(), count);
}

} // namespace puri::hunt
