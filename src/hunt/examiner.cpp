#include "hunt/examiner.hpp"

#include "hunt/reference.hpp"
#include "hunt/stopwatch.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <utility>

namespace puri::hunt {
namespace {

using judge::Verdict;

Counterexample first_met(Trial trial) {
    const auto lines = static_cast<std::size_t>(std::ranges::count(trial.input, '\n'));
    const std::size_t bytes = trial.input.size();
    return {.trial = std::move(trial), .found_lines = lines, .found_bytes = bytes};
}

} // namespace

bool broke_a_limit(const Trial& trial) {
    return trial.verdict == Verdict::time_limit || trial.verdict == Verdict::memory_limit;
}

run::Limits Examiner::beyond_doubt(const Trial& failure) const {
    run::Limits limits = cast_.limits();
    const bool only_waited =
        failure.run.ending == run::Ending::wall_limit && failure.run.cpu_seconds < limits.cpu_seconds / 20;
    if (failure.verdict == Verdict::time_limit && !only_waited) limits.cpu_seconds *= 2;
    if (failure.verdict == Verdict::memory_limit) limits.memory_bytes += limits.memory_bytes / 4;
    return limits;
}

std::optional<Counterexample> Examiner::confirm_limit(const Trial& suspect, judge::Referee* referee) {
    if (suspect.verdict == Verdict::time_limit && cast_.problem.time_multiplier && !std::exchange(measured_, true))
        cast_.stated.cpu_seconds = measured_time_limit(cast_.problem);
    Trial trial = suspect;
    worker_.judge(trial, Start::fresh, beyond_doubt(suspect), referee);
    if (trial.verdict == suspect.verdict) return first_met(std::move(trial));
    const bool passes_with_more = !trial.failed();
    const bool within_limits =
        trial.run.cpu_seconds <= cast_.limits().cpu_seconds && trial.run.wall_seconds <= cast_.limits().wall_seconds();
    if (passes_with_more && within_limits && suspect.verdict == Verdict::time_limit) return std::nullopt;
    worker_.judge(trial, Start::fresh, cast_.limits(), referee);
    if (!trial.failed()) return std::nullopt;
    Counterexample found = first_met(std::move(trial));
    found.marginal = passes_with_more && broke_a_limit(found.trial);
    return found;
}

std::optional<Counterexample> Examiner::confirm(const Trial& suspect, judge::Referee* referee) {
    if (worker_.is_refused(suspect)) return std::nullopt;
    if (broke_a_limit(suspect)) return confirm_limit(suspect, referee);
    Counterexample found = first_met(suspect);
    if (suspect.fresh) return found;
    worker_.judge(found.trial, Start::fresh, cast_.limits(), referee);
    if (broke_a_limit(found.trial)) return confirm_limit(found.trial, referee);
    if (found.trial.failed()) return found;
    found.trial = suspect;
    if (reconfirm(found, referee)) {
        found.unsteady = true;
        return found;
    }
    cast_.plain_only = true;
    return std::nullopt;
}

void Examiner::check_the_answer(const Counterexample& found) {
    const Trial& trial = found.trial;
    const auto* checker = std::get_if<judge::Arbiter>(&cast_.problem.ruling);
    // A package's answer file need not be an output at all.
    const bool kattis_test = found.given && checker != nullptr && checker->convention == judge::Convention::kattis;
    if (trial.verdict != Verdict::wrong_answer || found.own_ruling || kattis_test) return;
    const std::string input = visible_head(trial.input, 60);
    if (const auto own = cast_.referee->rule(trial.input, *trial.expected, *trial.expected); !own.accepted)
        throw Error(say("the checker rejects the right answer itself, on the input \"{}\"",
                        "스페셜 저지가 입력 \"{}\"에서 정답까지 거부합니다", input),
                    verbatim(own.words));
    if (found.given || !cast_.reference) return;
    const run::Limits limits = Reach().limits(cast_.reference->allowed(cast_.problem.limits));
    const auto runner = run::plain_runner(*cast_.reference);
    const Stopwatch watch;
    for (int runs = 0; runs < 4 && watch.seconds() < 0.3; ++runs) {
        const run::Result again = runner->run(trial.input, limits);
        if (again.ending > run::Ending::signalled) return;
        if (again.ok() && cast_.referee->rule(trial.input, *trial.expected, again.output).accepted) continue;
        throw Error(say("the reference gives different answers on the input \"{}\"",
                        "정답 코드가 입력 \"{}\"에서 실행할 때마다 다른 답을 냅니다", input),
                    say("mend it; or, if several answers are right, give a --checker",
                        "정답 코드를 고치세요. 정답이 여러 개인 문제라면 --checker를 지정하세요"));
    }
}

bool Examiner::reconfirm(Counterexample& found, judge::Referee* referee) {
    constexpr int usual_runs = 3;
    constexpr int most_runs = 12;
    const Stopwatch watch;
    Trial trial = found.trial;
    for (int runs = 0; runs < (found.trial.fresh ? usual_runs : most_runs); ++runs) {
        if (runs > 0 && watch.seconds() > (found.trial.fresh ? 0.5 : 3)) break;
        worker_.judge(trial, Start::fresh, beyond_doubt(found.trial), referee);
        const bool alike = trial.verdict == found.trial.verdict;
        const bool compared = found.trial.fresh && trial.verdict == Verdict::wrong_answer;
        found.unsteady |= !broke_a_limit(trial) && (!alike || (compared && trial.run.output != found.trial.run.output));
        if (alike) found.trial = trial;
    }
    return found.trial.fresh;
}

} // namespace puri::hunt
