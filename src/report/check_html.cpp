#include "report/check.hpp"
#include "report/excerpts.hpp"
#include "report/explanation.hpp"
#include "report/page.hpp"
#include "report/summary.hpp"
#include "report/suspects.hpp"
#include "report/walkthrough.hpp"

#include <algorithm>
#include <cctype>

namespace puri::report {
namespace {

constexpr std::size_t page_height = 200;
constexpr std::size_t page_width = 2000;
constexpr std::size_t most_offered_bytes = 4 << 20; // But for the input: an endless loop's output would stall the page.

/// The page holds the text itself, byte for byte, so that it can be sent on alone.
std::string offer_html(const Excerpt& excerpt, Lang lang) {
    std::string address = "data:application/octet-stream,";
    for (const unsigned char c : excerpt.whole)
        address += std::isalnum(c) != 0 ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02x}", c);
    return fmt::format(R"(<button class="copy" data-done="{}" data-failed="{}" hidden>{}</button>)"
                       R"(<a download="{}.txt" href="{}">{}</a>)",
                       say("Copied", "복사됨").in(lang), say("Not copied", "복사 실패").in(lang),
                       say("Copy all", "전체 복사").in(lang), escape_html(excerpt.title.en), address,
                       say("Download", "내려받기").in(lang));
}

std::string line_html(const Line& line) {
    if (line.remark) return fmt::format(R"(<span class="muted">{}</span>)", escape_html(line.before));
    if (!line.marked) return escape_html(line.before);
    const std::string_view after = line.after;
    const std::string_view word = after.substr(0, std::max<std::size_t>(after.find(' '), 1));
    return fmt::format("{}<mark>{}</mark>{}", escape_html(line.before), word.empty() ? " " : escape_html(word),
                       escape_html(after.substr(word.size())));
}

std::string block(const Excerpt& excerpt, Lang lang, bool is_input = false) {
    std::string lines;
    for (const Line& line : excerpt.lines) lines += line_html(line) + '\n';
    const bool offered = is_input || (excerpt.cut && excerpt.whole.size() <= most_offered_bytes);
    // A line break right after <pre> is dropped, so the text may begin with one of its own.
    return fmt::format("<div class=\"excerpt\"><header><h2>{}</h2>{}</header><pre class=\"{}\">\n{}</pre></div>\n",
                       escape_html(excerpt.title.in(lang)), offered ? offer_html(excerpt, lang) : "",
                       excerpt.compared ? "compared" : "", lines);
}

std::string comparison_html(const std::vector<Excerpt>& excerpts, Lang lang) {
    std::string blocks;
    for (const Excerpt& excerpt : excerpts) blocks += block(excerpt, lang, blocks.empty());
    return fmt::format("<section class=\"panel columns\">\n{}</section>\n", blocks);
}

std::string summary(const std::vector<SummaryLine>& lines, Lang lang) {
    std::string rows;
    for (const auto& [label, text, tone] : lines)
        rows += fmt::format("<tr><th>{}</th><td class=\"{}\">{}</td></tr>\n", escape_html(label.in(lang)),
                            tone == SummaryLine::Tone::good    ? "good"
                            : tone != SummaryLine::Tone::plain ? "bad"
                                                               : "",
                            whole_words(escape_html(text.in(lang))));
    return fmt::format("<section class=\"panel\"><table>\n{}</table></section>\n", rows);
}

} // namespace

std::string check_html(const check::Outcome& outcome, const Epilogue& epilogue, std::string_view title, Lang lang) {
    std::string body = fmt::format("<header><h1>{}</h1><p class=\"muted\">{}</p></header>\n", escape_html(title),
                                   outcome.interrupted ? "" : judge::code_of(outcome.verdict)) +
                       summary(summary_of(outcome, epilogue.problem), lang);
    body += notes_html(say("hints", "힌트"), outcome.hints, lang);
    if (outcome.counterexample)
        body += comparison_html(excerpts_of(outcome.counterexample->trial, page_height, page_width, lang), lang);
    if (outcome.verdict == judge::Verdict::unsure)
        body += fmt::format(
            "<section class=\"panel\"><h2>{}</h2><p>{}</p></section>\n", say("question", "확인할 것").in(lang),
            whole_words(escape_html(question_text(*outcome.counterexample->trial.trust.doubt).in(lang))));
    if (epilogue.location) body += suspects_html(outcome.source, *epilogue.location, lang);
    const bool has_run = epilogue.location && epilogue.location->walk;
    if (has_run) body += walkthrough_html(*epilogue.location->walk, lang);
    if (epilogue.location)
        for (const auto& [heading, excerpts] : other_inputs_of(*epilogue.location, page_height, page_width, lang))
            body += fmt::format("<p>{}</p>\n", escape_html(heading.in(lang))) + comparison_html(excerpts, lang);
    body += notes_html(say("notes", "참고"), outcome.warnings, lang);
    std::string logs;
    for (const Excerpt& log : logs_of(outcome, page_height, page_width, lang)) logs += block(log, lang);
    logs += block({say("again", "재현"), {{command_line(epilogue.command)}}}, lang);
    body += fmt::format("<section class=\"panel\">\n{}</section>\n", logs);
    if (outcome.explanation) body += explanation_html(*outcome.explanation, lang);
    return html_page(title, lang, body, has_run ? Scripts::with_run : Scripts::plain);
}

} // namespace puri::report
