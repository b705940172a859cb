#include "hunt/confirm/confirm.hpp"

#include "text/unicode.hpp"

#include <algorithm>

namespace puri::hunt {
namespace {

Counterexample first_met(Trial trial) {
    const auto lines = static_cast<std::size_t>(std::ranges::count(trial.input, '\n'));
    const std::size_t bytes = trial.input.size();
    return {.trial = std::move(trial), .found_lines = lines, .found_bytes = bytes};
}

std::optional<Counterexample> confirm_limit(Worker& worker, const Terms& terms, const Trial& suspect,
                                            double seconds_left) {
    const run::Limits limits = terms.limits();
    Trial trial = suspect;
    run::Limits wider = beyond_doubt(terms, suspect);
    const bool hurried = wider.cpu_seconds > std::max(seconds_left, limits.cpu_seconds);
    if (hurried) wider.cpu_seconds = std::max(seconds_left, limits.cpu_seconds);
    worker.judge(trial, Start::fresh, wider);
    if (trial.verdict == suspect.verdict) {
        Counterexample found = first_met(std::move(trial));
        found.hurried = hurried;
        return found;
    }
    const bool passes_with_more = !trial.failed();
    const bool within_limits =
        trial.run.cpu_seconds <= limits.cpu_seconds && trial.run.wall_seconds <= limits.wall_seconds();
    if (passes_with_more && within_limits && suspect.verdict == Verdict::time_limit) return std::nullopt;
    worker.judge(trial, Start::fresh, limits);
    if (!trial.failed()) return std::nullopt;
    Counterexample found = first_met(std::move(trial));
    found.marginal = passes_with_more && found.trial.slow_or_hungry();
    return found;
}

} // namespace

run::Limits beyond_doubt(const Terms& terms, const Trial& failure) {
    run::Limits limits = terms.limits();
    const bool only_waited =
        failure.run.ending == run::Ending::wall_limit && failure.run.cpu_seconds < limits.cpu_seconds / 20;
    if (failure.verdict == Verdict::time_limit && !only_waited) limits.cpu_seconds *= 2;
    if (failure.verdict == Verdict::memory_limit) limits.memory_bytes += limits.memory_bytes / 4;
    return limits;
}

Confirmation confirm(Worker& worker, Terms terms, const Trial& suspect) {
    const double seconds_left = worker.seconds_left();
    const Overtime overtime(worker.programs);
    if (worker.is_refused(suspect)) return {};
    Trial trial = suspect;
    if (!trial.fresh && !trial.slow_or_hungry()) worker.judge(trial, Start::fresh, terms.limits());
    Confirmation seen;
    if (trial.verdict == Verdict::time_limit && terms.time_unknown)
        seen.measured_seconds = terms.stated.cpu_seconds = worker.programs.measure_time_limit();
    if (trial.slow_or_hungry()) {
        seen.counterexample = confirm_limit(worker, terms, trial, seconds_left);
    } else if (trial.failed()) {
        seen.counterexample = first_met(std::move(trial));
    } else {
        seen.counterexample = repeat(worker, terms, first_met(suspect));
        seen.warm_misled = !seen.counterexample;
        if (seen.counterexample) seen.counterexample->unsteady = true;
    }
    if (seen.counterexample && !answer_stands(worker, seen.counterexample->trial)) {
        seen.doubt = seen.counterexample->trial.opinion.doubt;
        seen.counterexample.reset();
    }
    return seen;
}

bool answer_stands(Worker& worker, Trial& failure) {
    if (failure.verdict != Verdict::wrong_answer || failure.has_saved_answer() || !failure.expected ||
        failure.run.rejection)
        return true;
    failure.opinion = worker.programs.second_opinion(failure);
    return !failure.opinion.doubt;
}

std::optional<Counterexample> repeat(Worker& worker, const Terms& terms, Counterexample found) {
    constexpr int usual_runs = 3;
    constexpr int most_runs = 12;
    const Stopwatch watch(worker.setup.clock);
    Trial trial = found.trial;
    for (int runs = 0; runs < (found.trial.fresh ? usual_runs : most_runs); ++runs) {
        if (runs > 0 && watch.seconds() > (found.trial.fresh ? 0.5 : 3)) break;
        worker.judge(trial, Start::fresh, beyond_doubt(terms, found.trial));
        const bool alike = trial.verdict == found.trial.verdict;
        const bool compared = found.trial.fresh && trial.verdict == Verdict::wrong_answer;
        found.unsteady |=
            !trial.slow_or_hungry() && (!alike || (compared && trial.run.output != found.trial.run.output));
        if (alike) found.trial = trial;
    }
    return found.trial.fresh ? std::optional(std::move(found)) : std::nullopt;
}

void expect_sound_answer(Worker& worker, const Trial& failure) {
    const Setup& setup = worker.setup;
    const Overtime overtime(worker.programs);
    const auto* checker = std::get_if<judge::JudgeProgram>(&setup.problem.checking);
    // A package's answer file need not be an output at all.
    const bool kattis_test =
        failure.test != nullptr && checker != nullptr && checker->convention == judge::Convention::kattis;
    if (failure.verdict != Verdict::wrong_answer || failure.has_own_checking() || kattis_test || !failure.expected ||
        failure.run.rejection)
        return;
    const std::string input = visible_head(failure.input, 60);
    if (const auto own = worker.programs.check(failure, *failure.expected); !own.accepted)
        throw Error(say("the checker rejects the right answer itself, on the input \"{}\"",
                        "스페셜 저지가 입력 \"{}\"에서 정답까지 거부합니다", input),
                    verbatim(own.words));
    if (failure.test != nullptr || !setup.reference) return;
    const Stopwatch watch(setup.clock);
    for (int runs = 0; runs < 4 && watch.seconds() < 0.3; ++runs) {
        const run::Result again = worker.programs.run_reference(failure.input, Start::fresh, *setup.reference);
        if (again.broke_a_limit()) return;
        if (again.ok() && worker.programs.check(failure, again.output).accepted) continue;
        throw Error(say("the reference gives different answers on the input \"{}\"",
                        "정답 코드가 입력 \"{}\"에서 실행할 때마다 다른 답을 냅니다", input),
                    say("correct it; or, if several answers are right, give a --checker",
                        "정답 코드를 고치세요. 정답이 여러 개인 문제라면 --checker를 지정하세요"));
    }
}

} // namespace puri::hunt
