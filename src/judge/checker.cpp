#include "judge/checker.hpp"

#include "judge/trusted.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::judge {
namespace {

constexpr std::size_t most_lines = 5;

std::string cleaned(std::string_view output) {
    std::string text;
    for (const std::string_view line : split_lines(output))
        text.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)).push_back('\n');
    text.resize(text.find_last_not_of('\n') + 1);
    return text;
}

fs::path feedback_in(const run::ScratchFolder& folder) {
    return folder.path() / "feedback/";
}

/// A confined checker reads the files that it is handed, and writes only its feedback.
run::Program with_access_to(const run::ScratchFolder& folder, run::Program checker) {
    for (run::Command* command : {&checker.plain, &checker.warm}) {
        command->allow_reading(folder.path());
        command->allow_writing(feedback_in(folder));
    }
    return checker;
}

} // namespace

Checker::Checker(Checking checking) : checking_(std::move(checking)) {
    if (const auto* program = std::get_if<JudgeProgram>(&checking_))
        runner_.emplace(build_trusted(program->source, say("checker", "스페셜 저지")));
}

Decision Checker::check(std::string_view input, std::string_view expected, std::string_view actual) {
    if (const auto* comparison = std::get_if<Comparison>(&checking_)) {
        const auto difference = first_difference(expected, actual, *comparison);
        return {!difference, difference};
    }
    if (!folder_) {
        folder_.emplace();
        make_folders(feedback_in(*folder_));
        runner_.emplace(with_access_to(*folder_, runner_->program()));
    }
    if (std::get<JudgeProgram>(checking_).cleans_outputs) return ask_testlib(input, cleaned(expected), cleaned(actual));
    return std::get<JudgeProgram>(checking_).convention == Convention::testlib ? ask_testlib(input, expected, actual)
                                                                               : ask_kattis(input, expected, actual);
}

Decision Checker::ask_testlib(std::string_view input, std::string_view expected, std::string_view actual) {
    const run::Result result =
        run_program({handed_over("input", input), handed_over("output", actual), handed_over("answer", expected)}, "");
    if (result.ok()) return {.accepted = true};
    const std::string words = last_words(result.errors.empty() ? result.output : result.errors, most_lines);
    // Wrong, badly presented, too long, too short.
    const bool rejects = result.code == 1 || result.code == 2 || result.code == 4 || result.code == 8;
    if (result.ending == run::Ending::exited && rejects && !threw(runner_->program(), result)) return {.words = words};
    throw failure(result, words,
                  say("it is run as `checker INPUT OUTPUT ANSWER`, and exits with 0 to accept or 1 to reject",
                      "스페셜 저지는 `checker 입력 출력 정답` 꼴로 실행되고, 맞으면 0, 틀리면 1로 종료해야 합니다"));
}

Decision Checker::ask_kattis(std::string_view input, std::string_view expected, std::string_view actual) {
    const fs::path feedback = feedback_in(*folder_);
    run::empty_folder(feedback);
    const run::Result result =
        run_program({handed_over("input", input), handed_over("answer", expected), feedback}, actual);
    const bool exited = result.ending == run::Ending::exited;
    if (exited && result.code == 42) return {.accepted = true};
    const fs::path message = feedback / "judgemessage.txt";
    const std::string words =
        last_words((fs::exists(message) ? read_bytes(message) + '\n' : "") + result.errors, most_lines);
    if (exited && result.code == 43) return {.words = words};
    throw failure(result, words,
                  say("a Kattis output validator exits with 42 to accept or 43 to reject",
                      "Kattis 출력 검증기는 맞으면 42, 틀리면 43으로 종료해야 합니다"));
}

/// Writes a file for the checker to read, and gives its path.
std::string Checker::handed_over(const char* name, std::string_view content) const {
    const fs::path file = folder_->path() / name;
    fs::remove(file);
    write_new_file(file, content);
    return file;
}

run::Result Checker::run_program(const run::Words& arguments, std::string_view standard_input) {
    using run::operator+;
    return runner_->run(standard_input, until(deadline), arguments + std::get<JudgeProgram>(checking_).arguments);
}

Error Checker::failure(const run::Result& result, const std::string& words, Message advice) const {
    return Error(say("the checker {} failed: it {}{}", "스페셜 저지 {} 자체가 실패했습니다: {}{}",
                     visible(runner_->program().source.file.native()), ending_of(result),
                     words.empty() ? "" : '\n' + words),
                 std::move(advice));
}

} // namespace puri::judge
