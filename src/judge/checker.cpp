#include "judge/checker.hpp"

#include "judge/test_data.hpp"
#include "judge/trusted.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::judge {
namespace {

std::string cleaned(std::string_view output) {
    std::string text;
    for (const std::string_view line : split_lines(output))
        text.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)).push_back('\n');
    text.resize(text.find_last_not_of('\n') + 1);
    return text;
}

Message calling_rules(Convention convention) {
    if (convention == Convention::kattis)
        return say("a Kattis output validator exits with 42 to accept or 43 to reject",
                   "Kattis 출력 검증기는 맞으면 42, 틀리면 43으로 종료해야 합니다");
    return say("it is run as `checker INPUT OUTPUT ANSWER`, and exits with 0 to accept or 1 to reject",
               "스페셜 저지는 `checker 입력 출력 정답` 꼴로 실행되고, 맞으면 0, 틀리면 1로 종료해야 합니다");
}

} // namespace

Checker::Checker(Checking checking) : checking_(std::move(checking)) {
    if (const auto* program = std::get_if<JudgeProgram>(&checking_))
        built_ = build_trusted(program->source, say("checker", "스페셜 저지"));
}

Decision Checker::check(std::string_view input, std::string_view expected, std::string_view actual) {
    if (const auto* comparison = std::get_if<Comparison>(&checking_)) {
        const auto difference = first_difference(expected, actual, *comparison);
        return {!difference, difference};
    }
    if (std::get<JudgeProgram>(checking_).cleans_outputs) return ask_program(input, cleaned(expected), cleaned(actual));
    return ask_program(input, expected, actual);
}

/// It gets an empty answer. One that compares outputs with that gives itself away: it takes any output that is also
/// given as the answer.
Decision Checker::check_alone(std::string_view input, std::string_view actual) {
    if (needs_answer_) return {.accepted = true};
    const std::optional<Decision> alone = try_check(input, "", actual);
    if (alone && alone->accepted) {
        has_rejected_alone_ = has_rejected_alone_ || !try_check(input, "", "").value_or(Decision()).accepted;
        return {.accepted = true, .without_answer = has_rejected_alone_};
    }
    const std::optional<Decision> against_itself = try_check(input, actual, actual);
    if (against_itself ? against_itself->accepted : !alone) return {.accepted = true};
    return {.words = (alone ? alone : against_itself)->words, .without_answer = true};
}

void Checker::try_alone(const std::vector<Test>& tests) {
    constexpr int most_tried = 3;
    for (int tried = 0; const Test& test : tests) {
        if (!test.answer || tried == most_tried) continue;
        ++tried;
        needs_answer_ |= !try_check(input_of(test), "", *answer_of(test)).value_or(Decision()).accepted;
    }
}

std::optional<Decision> Checker::try_check(std::string_view input, std::string_view expected, std::string_view actual) {
    try {
        return check(input, expected, actual);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Decision Checker::ask_program(std::string_view input, std::string_view expected, std::string_view actual) {
    using run::operator+;
    if (!files_) runner_.emplace(files_.emplace().with_access(built_));
    const JudgeProgram& checker = std::get<JudgeProgram>(checking_);
    const bool is_kattis = checker.convention == Convention::kattis;
    const std::string input_file = files_->handed_over("input", input);
    const std::string answer_file = files_->handed_over("answer", expected);
    const run::Words paths = is_kattis ? run::Words{input_file, answer_file, files_->new_feedback()}
                                       : run::Words{input_file, files_->handed_over("output", actual), answer_file};
    const run::Result result = runner_->run(is_kattis ? actual : "", until(deadline), paths + checker.arguments);
    const std::optional<bool> accepted = ruling_of(built_, checker.convention, result);
    if (accepted == true) return {.accepted = true};
    const std::string words = files_->reason_in(result);
    if (accepted) return {.words = words};
    throw Error(say("the checker {} failed: it {}{}", "스페셜 저지 {} 자체가 실패했습니다: {}{}",
                    visible(checker.source.file.native()), ending_of(result), words.empty() ? "" : '\n' + words),
                calling_rules(checker.convention));
}

} // namespace puri::judge
