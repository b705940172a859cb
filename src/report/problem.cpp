#include "report/problem.hpp"

#include "text/amounts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::report {
namespace {

constexpr std::size_t shown_lines = 60;

std::string section(const Message& heading, const std::string& text, const Style& style) {
    return "\n" + style.bold(heading.in(style.lang)) + "\n" + indented(text);
}

std::string prose(const Message& markdown, const Style& style) {
    std::string text;
    for (const std::string_view line : split_lines(markdown.in(style.lang))) {
        const std::string_view bullet = line.starts_with("- ") ? "- " : "";
        text += line.empty() ? "\n" : wrapped(line.substr(bullet.size()), style.width - 4, bullet);
    }
    return text;
}

/// Lines stay whole for the sake of copying, unless they are far too long.
std::string shown(const judge::Content& content, Lang lang) {
    const auto* path = std::get_if<fs::path>(&content);
    return text_head(path != nullptr ? read_text(*path) : std::get<std::string>(content), shown_lines, 400, lang);
}

std::string samples(const judge::Problem& problem, const Style& style) {
    std::string text;
    int number = 0;
    for (const judge::Test& test : problem.tests) {
        const auto* input = std::get_if<judge::Content>(&test.input);
        if (!test.sample || input == nullptr) continue;
        text += section(say("Sample input {}", "예제 입력 {}", ++number), shown(*input, style.lang), style);
        if (test.answer)
            text += section(say("Sample output {}", "예제 출력 {}", number), shown(*test.answer, style.lang), style);
    }
    return text;
}

std::string page_text(const judge::StatementText& statement, const Style& style) {
    std::string text;
    for (const std::string_view line : split_lines(statement.text))
        text += line.empty() ? "\n" : wrapped(visible(filled(line, {{"\t", "   "}})), style.width - 4);
    const std::string credit = statement.credit.empty() ? "" : wrapped(statement.credit.in(style.lang), style.width);
    return credit + section(say("Problem", "문제"), text, style);
}

std::string folder_contents(const judge::Problem& problem, const Style& style) {
    Message text = say("tests: {}\n", "테스트: {}개\n", problem.tests.size());
    const auto add = [&](const Message& role, const run::Source& source) {
        text += say("{}: {}\n", "{}: {}\n", role, visible(source.file.native()));
    };
    for (const run::Source& source : problem.references) add(say("reference", "정답 코드"), source);
    if (problem.references.empty()) text += say("reference: none\n", "정답 코드: 없음\n");
    for (const run::Source& source : problem.generators) add(say("generator", "생성기"), source);
    for (const judge::JudgeProgram& validator : problem.validators)
        add(say("validator", "입력 검증기"), validator.source);
    if (const auto* checker = std::get_if<judge::JudgeProgram>(&problem.checking))
        add(say("checker", "스페셜 저지"), checker->source);
    return (problem.spec ? section(say("Spec", "입력 형식 (spec)"), shown(problem.spec->text, style.lang), style)
                         : "") +
           section(say("In the folder", "폴더 구성"), text.in(style.lang), style);
}

} // namespace

Message limits_text(const run::Limits& limits) {
    return say("time limit {:g} s, memory limit {} MB", "시간 제한 {:g}초, 메모리 제한 {} MB", limits.cpu_seconds,
               limits.memory_bytes / run::megabyte);
}

std::string problem_list(std::span<const judge::BuiltIn> problems, const Style& style) {
    std::string text;
    for (const judge::BuiltIn& problem : problems)
        text += wrapped(fmt::format("{} ({})", problem.title.in(style.lang), problem.source.in(style.lang)),
                        style.width, padded(problem.name, 9) + padded(problem.alias, 7));
    return text;
}

std::string problem_text(const judge::Problem& problem, const Style& style) {
    const judge::BuiltIn* built_in = problem.built_in;
    const std::string title = visible(problem.title.empty() ? problem.name : problem.title.in(style.lang));
    const Message limits = problem.time_multiplier
                               ? say("time limit {:g} times the slowest accepted run, memory limit {} MB",
                                     "시간 제한은 가장 느린 정답 코드의 {:g}배, 메모리 제한 {} MB",
                                     *problem.time_multiplier, problem.limits.memory_bytes / run::megabyte)
                               : limits_text(problem.limits);
    const std::string head = style.bold(title) + "\n" + wrapped(limits.in(style.lang), style.width);
    if (problem.statement) return head + page_text(*problem.statement, style) + folder_contents(problem, style);
    if (built_in == nullptr) return head + samples(problem, style) + folder_contents(problem, style);
    return head + wrapped(built_in->source.in(style.lang), style.width) +
           section(say("Problem", "문제"), prose(built_in->statement(), style), style) + samples(problem, style) +
           section(say("Method", "풀이"), prose(built_in->method(), style), style);
}

std::string reach_text(const Reach& reach, const Style& style) {
    const Message how_far =
        reach.learned.empty()
            ? say("The format could not be learned from the validator, so inputs are only as large as the "
                  "folder's generators and tests make them.",
                  "검증기에서 입력 형식을 알아내지 못해, 폴더의 생성기와 테스트가 만드는 크기까지만 검사합니다.")
        : reach.largest_bytes > 0 ? say("Up to the bounds above, which come to {}.",
                                        "위의 범위 끝까지 만듭니다(약 {}).", size_text(reach.largest_bytes))
                                  : say("Short of the bounds above. At full size: {}",
                                        "위의 범위 끝까지는 만들지 못합니다. 최대 크기에서: {}", reach.obstacle);
    const Message heading = say("Spec, learned from the validator (--spec-only prints it, to save and edit)",
                                "검증기에서 알아낸 입력 형식 (--spec-only로 저장해 고칠 수 있습니다)");
    return (!reach.learned.empty() ? section(heading, shown(reach.learned, style.lang), style) : "") +
           section(say("How far inputs reach", "만들 수 있는 입력 크기"), prose(how_far, style), style);
}

} // namespace puri::report
