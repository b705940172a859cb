#include "hunt/diagnosis.hpp"
#include "hunt/inquiry.hpp"
#include "hunt/stopwatch.hpp"
#include "judge/built_in.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::hunt {
namespace {

using judge::Verdict;

std::string without_spaces(std::string text) {
    std::erase_if(text, is_space);
    return text;
}

std::optional<Message> about_form(const std::string& expected, const std::string& actual) {
    const std::string wanted = without_spaces(expected);
    const std::string printed = without_spaces(actual);
    if (printed.empty() && !wanted.empty())
        return say("Your program printed nothing.", "아무것도 출력하지 않았습니다.");
    if (wanted.empty() && !printed.empty())
        return say("The expected output is empty. If it should not be, see whether the reference writes to a file.",
                   "정답 출력이 비어 있습니다. 그럴 리 없다면 정답 코드가 파일에 출력하는지 확인하세요.");
    if (expected == actual) return std::nullopt;
    if (printed == wanted)
        return say("The outputs differ only in spacing: spaces, line breaks or empty lines.",
                   "공백이나 줄 바꿈만 다릅니다.");
    if (lower_case(printed) != lower_case(wanted)) return std::nullopt;
    if (!judge::first_difference(lower_case(expected), lower_case(actual)))
        return say("The outputs differ only in upper and lower case.", "대소문자만 다릅니다.");
    return say("The outputs differ only in case and spacing.", "대소문자와 공백만 다릅니다.");
}

std::string_view word_at(std::string_view text, std::size_t offset) {
    const std::size_t begin = text.substr(0, offset).find_last_of(" \t\r\n") + 1;
    return text.substr(begin, text.find_first_of(" \t\r\n", begin) - begin);
}

std::optional<Message> about_numbers(std::string_view expected, std::string_view actual, run::Family family) {
    const auto wanted = spec::parse_integer(expected);
    const auto printed = spec::parse_integer(actual);
    if (wanted && printed && *wanted != *printed && family != run::Family::python) {
        const auto fits = [](std::int64_t value) { return value == static_cast<std::int32_t>(value); };
        const bool wraps = static_cast<std::uint32_t>(*wanted) == static_cast<std::uint32_t>(*printed);
        if (wraps || (!fits(*wanted) && fits(*printed) && std::abs(*printed) > 1'000'000))
            return say(
                "This looks like 32-bit overflow: {} was expected, and an int holds only up to 2147483647. Use 64-bit integers, for products and sums on the way too.",
                "32비트 오버플로로 보입니다. 정답은 {}인데 int는 2147483647까지만 담습니다. 중간의 곱과 합까지 64비트 정수로 계산하세요.",
                *wanted);
    }
    const bool decimals = contains(expected, '.') || contains(actual, '.');
    if (decimals &&
        !judge::first_difference(expected, actual, {.absolute_tolerance = 1e-4, .relative_tolerance = 1e-4}))
        return say("{} and {} are close. If the problem allows an error, give it with --tolerance.",
                   "{}, {} 두 값은 거의 같습니다. 오차를 허용하는 문제라면 --tolerance를 지정하세요.",
                   visible_head(expected, 30), visible_head(actual, 30));
    return std::nullopt;
}

/// One or two failing inputs could fit a known mistake by chance, so some more are looked for.
std::vector<Trial> more_trials(Inquiry& inquiry) {
    Worker& worker = inquiry.workers[0];
    std::vector<Trial> trials;
    const Stopwatch watch;
    for (std::uint64_t index = 0; index < 100 && watch.seconds() < 1; ++index) {
        const spec::Size size = index % 2 == 0 ? spec::Size::tiny : spec::Size::small;
        Trial trial{worker.supply.from_spec({inquiry.request.seed + 1, index, size}).text};
        if (!worker.attempt(trial, Start::warm)) trials.push_back(std::move(trial));
    }
    return trials;
}

std::optional<Message> known_mistake(Inquiry& inquiry, const Trial& counterexample) {
    const auto explains = [](const judge::Mistake& mistake, const Trial& trial) {
        const auto output = mistake.output(trial.input);
        return output ? trial.verdict == Verdict::wrong_answer && !judge::first_difference(*output, trial.run.output)
                      : std::ranges::count(mistake.breakdown, trial.verdict) > 0;
    };
    std::vector<judge::Mistake> matches = inquiry.cast.problem.built_in->mistakes;
    std::erase_if(matches, [&](const judge::Mistake& mistake) { return !explains(mistake, counterexample); });
    std::vector<Trial> trials = inquiry.evidence.failures();
    if (!matches.empty() && !broke_a_limit(counterexample))
        std::ranges::copy_if(more_trials(inquiry), std::back_inserter(trials), &Trial::failed);
    for (const Trial& failure : trials)
        std::erase_if(matches, [&](const judge::Mistake& mistake) { return !explains(mistake, failure); });
    return matches.size() == 1 ? std::optional(matches[0].description) : std::nullopt;
}

void diagnose_failure(Inquiry& inquiry, const Counterexample& found) {
    const Cast& cast = inquiry.cast;
    const Trial& trial = found.trial;
    auto& hints = inquiry.outcome.hints;
    const auto add = [&](const std::optional<Message>& hint) {
        if (hint) hints.push_back(*hint);
    };
    if (found.unsteady)
        add(say(
            "Your program gives different answers on this same input. Look for a variable that is read before it is set, an index out of range, or the use of random numbers or the clock.",
            "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수나 시간을 쓰는 곳을 찾아보세요."));
    std::ranges::for_each(diagnose_crash(cast.solution, trial.run), add);
    if (trial.verdict == Verdict::output_limit)
        add(say("a loop may be printing without end. Check that it stops at the end of the input.",
                "반복문이 끝없이 출력하는 것 같습니다. 입력이 끝나면 멈추는지 확인하세요."));
    if (trial.verdict == Verdict::wrong_answer) add(about_form(*trial.expected, trial.run.output));
    if (const auto& at = trial.decision.difference)
        add(about_numbers(word_at(*trial.expected, at->expected), word_at(trial.run.output, at->actual),
                          cast.solution.language.family));
    if (const judge::BuiltIn* built_in = cast.problem.built_in; built_in != nullptr && !cast.reference) {
        inquiry.outcome.explanation = built_in->explain(trial.input);
        if (cast.problem.spec->text == built_in->file("input.spec")) add(known_mistake(inquiry, trial));
    }
    if (broke_a_limit(trial) || trial.verdict == Verdict::output_limit) return;
    inquiry.await_sanitized();
    if (const auto finding = sanitize(cast.solution, {&trial.input, 1}, cast.limits()))
        hints.insert(hints.begin(), finding->message);
}

void diagnose_pass(Inquiry& inquiry) {
    if (const auto answer = inquiry.evidence.usual_answer())
        inquiry.outcome.hints.push_back(say(
            "Nearly every input had one and the same answer, \"{}\", so the hunt says little about the other cases. Narrower ranges or a generator of your own would reach them.",
            "거의 모든 입력의 정답이 \"{}\" 하나였습니다. 나머지 경우는 거의 확인하지 못했으니, 범위를 좁히거나 생성기를 직접 만들어 보세요.",
            visible_head(answer->substr(0, answer->find_last_not_of("\r\n") + 1), 40)));
    std::vector<std::string> inputs = inquiry.evidence.examples();
    if (inquiry.evidence.largest().size() > 1000) inputs.push_back(inquiry.evidence.largest());
    inquiry.await_sanitized();
    if (const auto finding = sanitize(inquiry.cast.solution, inputs, inquiry.cast.limits()))
        inquiry.outcome.warnings.push_back(
            say("The answers were right, but a sanitized run found a fault on the input \"{}\". {}",
                "답은 맞았지만 새니타이저가 입력 \"{}\"에서 오류를 찾았습니다. {}",
                visible_head(inputs[finding->input], 60), finding->message));
}

} // namespace

void diagnose(Inquiry& inquiry) {
    inquiry.report(Progress::Stage::diagnosing);
    if (const auto& found = inquiry.outcome.counterexample)
        diagnose_failure(inquiry, *found);
    else
        diagnose_pass(inquiry);
}

} // namespace puri::hunt
