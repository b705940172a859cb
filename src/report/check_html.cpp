#include "report/check.hpp"
#include "report/excerpts.hpp"
#include "report/explanation.hpp"
#include "report/notes.hpp"
#include "report/page.hpp"
#include "report/summary.hpp"
#include "report/suspects.hpp"

namespace puri::report {
namespace {

constexpr std::size_t page_height = 200;
constexpr std::size_t page_width = 2000;

std::string block(const Excerpt& excerpt, Lang lang) {
    std::string lines;
    for (const Line& line : excerpt.lines) {
        lines += line.remark ? fmt::format("<span class=\"muted\">{}</span>", escape_html(line.before))
                             : escape_html(line.before);
        if (line.marked) lines += fmt::format("<mark>{}</mark>", line.after.empty() ? " " : escape_html(line.after));
        lines += '\n';
    }
    // A line break right after <pre> is dropped, so the text may begin with one of its own.
    return fmt::format("<div><h2>{}</h2><pre>\n{}</pre></div>\n", escape_html(excerpt.title.in(lang)), lines);
}

std::string summary(const std::vector<SummaryLine>& lines, Lang lang) {
    std::string rows;
    for (const auto& [label, text, tone] : lines)
        rows += fmt::format("<tr><th>{}</th><td class=\"{}\">{}</td></tr>\n", escape_html(label.in(lang)),
                            tone == SummaryLine::Tone::good    ? "good"
                            : tone != SummaryLine::Tone::plain ? "bad"
                                                               : "",
                            escape_html(text.in(lang)));
    return fmt::format("<section class=\"panel\"><table>\n{}</table></section>\n", rows);
}

std::string list(const Message& title, const Notes& notes, Lang lang) {
    if (notes.empty()) return "";
    std::string items;
    for (const Note& note : notes) items += fmt::format("<li>{}</li>\n", escape_html(text_of(note).in(lang)));
    return fmt::format("<section class=\"panel\"><h2>{}</h2><ul>\n{}</ul></section>\n", title.in(lang), items);
}

} // namespace

std::string check_html(const check::Outcome& outcome, const Epilogue& epilogue, std::string_view title, Lang lang) {
    std::string body = fmt::format("<header><h1>{}</h1><p class=\"muted\">{}</p></header>\n", escape_html(title),
                                   outcome.interrupted ? "" : judge::code_of(outcome.verdict)) +
                       summary(summary_of(outcome, epilogue.problem), lang);
    std::string texts;
    if (const auto& found = outcome.counterexample) {
        for (const Excerpt& excerpt : excerpts_of(found->trial, page_height, page_width, lang))
            texts += block(excerpt, lang);
        texts = fmt::format("<div class=\"columns\">\n{}</div>\n", texts);
    }
    for (const Excerpt& log : logs_of(outcome, page_height, page_width, lang)) texts += block(log, lang);
    texts += block({say("again", "재현"), {{command_line(epilogue.command)}}}, lang);
    body += fmt::format("<section class=\"panel\">\n{}</section>\n", texts);
    body += list(say("hints", "힌트"), outcome.hints, lang) + list(say("notes", "참고"), outcome.warnings, lang);
    body += suspects_html(outcome, lang);
    if (outcome.explanation) body += explanation_html(*outcome.explanation, lang);
    return html_page(title, lang, body);
}

} // namespace puri::report
