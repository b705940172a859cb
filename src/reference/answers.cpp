// Asking the reference for answers.
#include "judge/trusted.hpp"
#include "reference/references.hpp"
#include "text/unicode.hpp"

namespace puri::reference {

using judge::Verdict;

Answer References::answer(std::string_view input, double deadline) const {
    return chosen_ == nullptr || chosen_->timeouts.would_repeat_on(input) ? Answer() : ask(input, deadline);
}

bool References::refuses(std::string_view input, double deadline) const {
    return chosen_ != nullptr && ask(input, deadline).refusal;
}

Answer References::ask(std::string_view input, double deadline) const {
    const run::Limits limits = judge::until(deadline, chosen_->timeouts.shortened(chosen_->limits));
    run::Result result = programs_.run_reference(input, run::Start::warm, limits);
    if (result.ok()) return {std::move(result.output), std::nullopt, result.cpu_seconds, result.peak_bytes};

    const Verdict verdict = judge::verdict_of(result);
    if (verdict == Verdict::memory_limit || (verdict == Verdict::time_limit && !result.remark)) {
        chosen_->timeouts.add(input, result.wall_seconds);
        return {};
    }
    Message why = judge::ending_of(result);
    if (!result.errors.empty()) why += verbatim(": " + judge::last_words(result.errors, 1));
    return {.refusal = why};
}

bool References::has_struggled(const Answer& answer, const judge::Trial& trial) const {
    if (chosen_ == nullptr || !chosen_->accepted_within) return false;
    const run::Limits& limits = *chosen_->accepted_within;
    if (trial.verdict == Verdict::time_limit) return answer.cpu_seconds > limits.cpu_seconds * 2 / 3;
    if (trial.verdict == Verdict::memory_limit) return answer.peak_bytes > limits.memory_bytes / 10 * 9;
    return !trial.expected;
}

void References::expect_sound(const judge::Trial& failure) const {
    constexpr int most_runs = 4;
    constexpr double most_seconds = 0.3;
    const auto* checker = std::get_if<judge::JudgeProgram>(&problem_.checking);
    // A package's answer file need not be an output at all.
    const bool is_kattis_test =
        failure.test != nullptr && checker != nullptr && checker->convention == judge::Convention::kattis;
    if (failure.verdict != Verdict::wrong_answer || failure.has_own_checking() || is_kattis_test || !failure.expected ||
        failure.run.rejection)
        return;
    const std::string input = visible_head(failure.input, 60);
    if (const auto own = programs_.check(failure, *failure.expected, run::never); !own.accepted)
        throw Error(say("the checker rejects the right answer itself, on the input \"{}\"",
                        "스페셜 저지가 입력 \"{}\"에서 정답까지 거부합니다", input),
                    verbatim(own.words));

    if (failure.has_saved_answer() || chosen_ == nullptr) return;
    double seconds = 0;
    for (int runs = 0; runs < most_runs && seconds < most_seconds; ++runs) {
        const run::Result again = programs_.run_reference(failure.input, run::Start::fresh, chosen_->limits);
        if (again.broke_a_limit()) return;
        if (!again.ok() || !programs_.check(failure, again.output, run::never).accepted)
            throw Error(say("the reference gives different answers on the input \"{}\"",
                            "정답 코드가 입력 \"{}\"에서 실행할 때마다 다른 답을 냅니다", input),
                        say("correct it; or, if several answers are right, give a --checker",
                            "정답 코드를 고치세요. 정답이 여러 개인 문제라면 --checker를 지정하세요"));
        seconds += again.wall_seconds;
    }
}

} // namespace puri::reference
