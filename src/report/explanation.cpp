#include "report/explanation.hpp"

#include "report/figures.hpp"
#include "report/page.hpp"

namespace puri::report {
namespace {

constexpr std::size_t answer_lines = 105; // Two decks.

std::string step_html(const std::string& figure, const std::string& count, const judge::Step& step, Lang lang) {
    const auto words = [&](const Message& message) { return whole_words(escape_html(message.in(lang))); };
    const std::string working = step.working.empty() ? "" : "<pre>" + words(step.working) + "</pre>";
    return fmt::format(
               R"(<li class="step panel">{}<div class="words"><div class="count">{}</div><p>{}</p>{}</div></li>)",
               figure.empty() ? "" : "<figure>" + figure + "</figure>", count, words(step.sentence), working) +
           "\n";
}

} // namespace

std::string explanation_text(const judge::Explanation& explanation, const Style& style) {
    const Style inner{style.lang, style.color, style.width - 4};
    std::string text;
    std::size_t number = 0;
    for (const judge::Step& step : explanation.steps) {
        text += wrapped(step.sentence.in(style.lang), style.width, fmt::format("{:>2}. ", ++number));
        text += indented(wrapped(step.working.in(style.lang), inner.width));
        if (const std::string figure = figure_text(step.figure, inner); !figure.empty())
            text += "\n" + indented(figure);
        text += "\n";
    }
    return text + explanation_brief(explanation, style) + "\n" + style.bold(say("Answer", "답").in(style.lang)) + "\n" +
           indented(text_head(explanation.answer, answer_lines, inner.width, style.lang));
}

std::string explanation_brief(const judge::Explanation& explanation, const Style& style) {
    return wrapped(explanation.conclusion.in(style.lang), style.width);
}

std::string explanation_html(const judge::Explanation& explanation, Lang lang) {
    const std::size_t steps = explanation.steps.size();
    std::string html =
        "<section class=\"walk\">\n" + controls_html(steps, lang) + "<ol class=\"steps\" aria-live=\"polite\">\n";
    for (std::size_t i = 0; i < steps; ++i) {
        const judge::Step& step = explanation.steps[i];
        html += step_html(figure_html(step.figure, lang), say("Step {} of {}", "{} / {} 단계", i + 1, steps).in(lang),
                          step, lang);
    }
    const std::string answer =
        fmt::format(R"(<pre class="answer{}">{}</pre>)", explanation.answer.size() < 32 ? " short" : "",
                    escape_html(text_head(explanation.answer, answer_lines, 80, lang)));
    return html + step_html(answer, say("Answer", "답").in(lang), {explanation.conclusion}, lang) +
           "</ol>\n</section>\n";
}

std::string explanation_markdown(const judge::Explanation& explanation, Lang lang) {
    std::string text;
    std::size_t number = 0;
    for (const judge::Step& step : explanation.steps) {
        text += fmt::format("**{}.** {}\n\n", ++number, step.sentence.in(lang));
        const std::string working = wrapped(step.working.in(lang), 72);
        const std::string figure = figure_text(step.figure, {lang, false, 72});
        if (!figure.empty())
            text += fmt::format("```text\n{}{}{}```\n\n", working, working.empty() ? "" : "\n", figure);
    }
    return text + fmt::format("{}\n\n```text\n{}```\n", explanation.conclusion.in(lang),
                              text_head(explanation.answer, answer_lines, 72, lang));
}

} // namespace puri::report
