#include "report/write_up.hpp"

#include "report/explanation.hpp"
#include "report/page.hpp"
#include "report/problem.hpp"
#include "text/words.hpp"

namespace puri::report {
namespace {

constexpr std::size_t input_lines = 16;

struct Headings {
    Message problem = say("Problem", "문제");
    Message method = say("Method", "풀이");
    Message input = say("Input", "입력");
    Message worked = say("A worked example", "예시로 따라가기");
    Message code = say("Code", "정답 코드");
};

std::string spans_html(std::string_view line) {
    std::string html;
    bool in_code = false;
    for (const char c : escape_html(line)) {
        in_code ^= c == '`';
        if (c == '`')
            html += in_code ? "<code>" : "</code>";
        else
            html += c == ' ' && in_code ? "&#32;" : std::string{c}; // Code is one word.
    }
    return whole_words(html);
}

/// The little Markdown that a built-in's statement and method use.
std::string prose_html(std::string_view markdown) {
    std::string html;
    bool in_list = false;
    for (const std::string_view line : split_lines(markdown)) {
        const bool item = line.starts_with("- ");
        if (item != in_list) html += item ? "<ul>" : "</ul>";
        in_list = item;
        if (item)
            html += "<li>" + spans_html(line.substr(2)) + "</li>\n";
        else if (!line.empty())
            html += "<p>" + spans_html(line) + "</p>\n";
    }
    return in_list ? html + "</ul>" : html;
}

} // namespace

std::string write_up_text(const WriteUp& write_up, const Style& style) {
    return fmt::format("{}\n\n{}\n{}\n{}", style.bold(write_up.problem.title.in(style.lang)),
                       style.bold(Headings().input.in(style.lang)),
                       indented(text_head(write_up.input, input_lines, style.width - 5, style.lang)),
                       explanation_text(write_up.explanation, style));
}

std::string write_up_html(const WriteUp& write_up, Lang lang) {
    const judge::BuiltIn& problem = write_up.problem;
    const Headings headings;
    const auto panel = [&](const Message& heading, const std::string& html) {
        return fmt::format("<section class=\"panel\"><h2>{}</h2>\n{}</section>\n", heading.in(lang), html);
    };
    const auto verbatim_html = [](const std::string& text) { return "<pre>" + escape_html(text) + "</pre>"; };
    const std::string body =
        fmt::format("<header><h1>{}</h1><p class=\"muted\">{}</p></header>\n", escape_html(problem.title.in(lang)),
                    escape_html(problem.source.in(lang))) +
        panel(headings.problem, fmt::format("<div class=\"statement\"><div>{}</div><div><b>{}</b>{}</div></div>",
                                            prose_html(problem.statement().in(lang)), headings.input.in(lang),
                                            verbatim_html(text_head(write_up.input, input_lines, 160, lang)))) +
        explanation_html(write_up.explanation, lang) + panel(headings.method, prose_html(problem.method().in(lang))) +
        panel(headings.code, verbatim_html(problem.code()));
    return html_page(problem.title.in(lang), lang, body);
}

std::string write_up_markdown(const WriteUp& write_up, Lang lang) {
    const judge::BuiltIn& problem = write_up.problem;
    const Headings headings;
    const auto section = [&](const Message& heading, const std::string& text) {
        return fmt::format("\n## {}\n\n{}", heading.in(lang), text);
    };
    return fmt::format("# {}\n\n{} · {}\n", problem.title.in(lang), problem.source.in(lang),
                       limits_text(problem.limits).in(lang)) +
           section(headings.problem, problem.statement().in(lang)) +
           section(headings.method, problem.method().in(lang)) +
           section(headings.worked, "```text\n" + text_head(write_up.input, input_lines, 160, lang) + "```\n\n" +
                                        explanation_markdown(write_up.explanation, lang)) +
           section(headings.code, "```cpp\n" + problem.code() + "```\n");
}

} // namespace puri::report
