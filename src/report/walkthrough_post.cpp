// The steps as a post for a blog.

#include "judge/built_in.hpp"
#include "report/problem.hpp"
#include "report/walkthrough.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::report {
namespace {

constexpr std::size_t post_width = 100;
constexpr std::size_t post_lines = 20;

/// Its fence is longer than any in `text`.
std::string fenced(std::string_view text, std::string_view language = "text") {
    std::string fence = "```";
    while (contains(text, fence)) fence += '`';
    return fmt::format("{0}{1}\n{2}{3}{0}\n", fence, language, text, text.empty() || text.ends_with('\n') ? "" : "\n");
}

/// `text`, which is one line, with nothing in it that Markdown would act on.
std::string inline_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) escaped += contains("\\`*_[]<>&|~$#!", c) ? std::string{'\\', c} : std::string{c};
    return escaped;
}

std::string labelled(const Message& label, std::string_view text, Lang lang) {
    return fmt::format("**{}**\n\n{}\n", label.in(lang), fenced(text_head(text, post_lines, post_width, lang)));
}

std::string problem_part(const judge::Problem& problem, Lang lang) {
    std::string text;
    const std::string number = fs::path(problem.name).filename();
    const bool is_of_baekjoon = problem.published && fs::path(problem.name).parent_path().filename() == "boj";
    if (is_of_baekjoon) text += fmt::format("<https://www.acmicpc.net/problem/{}>\n\n", visible(number));
    text += limits_text(problem.limits).in(lang) + "\n\n";
    if (problem.built_in != nullptr) return text + problem.built_in->statement().in(lang) + '\n';
    return problem.spec ? text + labelled(say("The input's format", "입력 형식"), problem.spec->text, lang) : text;
}

/// From the first line that has changed to the last. Empty if none has, or most have.
std::string changed_lines(std::string_view before, std::string_view after) {
    const auto old_lines = split_lines(before);
    const auto new_lines = split_lines(after);
    const auto [old_begin, new_begin] = std::ranges::mismatch(old_lines, new_lines);
    const auto [old_end, new_end] = std::mismatch(old_lines.rbegin(), std::reverse_iterator(old_begin),
                                                  new_lines.rbegin(), std::reverse_iterator(new_begin));
    std::string text;
    for (const std::string_view line : std::span(old_begin, old_end.base())) text += fmt::format("-{}\n", line);
    for (const std::string_view line : std::span(new_begin, new_end.base())) text += fmt::format("+{}\n", line);
    return split_lines(text).size() <= 2 * post_lines ? text : "";
}

std::string counterexample_part(const steps::LastCounterexample& last, std::string_view source, Lang lang) {
    const bool is_same = last.source == source;
    std::string text =
        (is_same ? say("The code fails on this input.", "이 코드는 아래 입력에서 틀립니다.")
                 : say("An earlier version failed on this input.", "처음에 짠 코드는 아래 입력에서 틀렸습니다."))
            .in(lang) +
        "\n\n" + labelled(say("Input", "입력"), last.input, lang);
    if (!last.expected.empty()) text += labelled(say("Expected", "정답"), last.expected, lang);
    text += labelled(say("My output", "내 출력"), last.actual, lang);
    const std::string changes = changed_lines(last.source, source);
    return changes.empty() ? text
                           : text + fmt::format("**{}**\n\n{}\n", say("What I changed", "고친 곳").in(lang),
                                                fenced(changes, "diff"));
}

std::string title_of(const steps::Walkthrough& walk, const std::optional<judge::Problem>& problem, Lang lang) {
    if (!problem || (problem->title.empty() && problem->name.empty())) return walk.file.filename();
    return problem->title.empty() ? fs::weakly_canonical(problem->name).filename().native() : problem->title.in(lang);
}

} // namespace

std::string walkthrough_post(const steps::Walkthrough& walk, const std::optional<judge::Problem>& problem,
                             const std::optional<steps::LastCounterexample>& counterexample, Lang lang) {
    const auto section = [&](const Message& heading, const std::string& text) {
        return fmt::format("## {}\n\n{}", heading.in(lang), text);
    };
    std::string worked = labelled(walk.is_call ? say("Call", "호출") : say("Input", "입력"), walk.input, lang) +
                         fenced(table_text(walk, {lang, false, post_width})) + '\n' +
                         labelled(walk.is_call ? say("Result", "반환값") : say("Output", "출력"), walk.output, lang);
    for (const Message& caveat : caveats_of(walk)) worked += inline_text(caveat.in(lang)) + "\n\n";
    std::string post = fmt::format("# {}\n\n", inline_text(visible(title_of(walk, problem, lang))));
    if (problem) post += section(say("Problem", "문제"), problem_part(*problem, lang));
    post += section(say("Code", "코드"), fenced(walk.source, walk.language) + '\n') +
            section(say("A worked example", "예시로 따라가기"), worked);
    if (counterexample)
        post += section(say("A counterexample", "반례"), counterexample_part(*counterexample, walk.source, lang));
    post.pop_back();
    return post;
}

} // namespace puri::report
