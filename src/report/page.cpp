#include "report/page.hpp"

#include "text/asset.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {

std::string escape_html(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\'': escaped += "&#39;"; break;
        default: escaped += c;
        }
    }
    return escaped;
}

std::string whole_words(std::string_view html) {
    std::string kept;
    while (!html.empty()) {
        const std::string_view word = html.substr(0, std::max<std::size_t>(html.find_first_of(" \n"), 1));
        const bool is_ascii = std::ranges::all_of(word, [](unsigned char c) { return c < 0x80; });
        kept += is_ascii ? std::string(word) : fmt::format(R"(<span class="word">{}</span>)", word);
        html.remove_prefix(word.size());
    }
    return kept;
}

std::string html_page(std::string_view title, Lang lang, std::string_view body, Scripts scripts) {
    const auto joined = [](std::string_view names) {
        std::string text;
        for (const std::string_view name : split_words(names)) text += asset(fmt::format("report/{}", name));
        return text;
    };
    const bool has_run = scripts == Scripts::with_run;
    return fmt::format(fmt::runtime(asset("report/page.html")), lang == Lang::ko ? "ko" : "en", escape_html(title),
                       joined("page.css steps.css") + joined(has_run ? "run.css" : ""), body,
                       joined("excerpts.js frame.js steps.js") + joined(has_run ? "values.js pictures.js run.js" : ""));
}

std::string controls_html(std::size_t last_step, Lang lang) {
    const auto in = [&](const char* en, const char* ko) { return lang == Lang::ko ? ko : en; };
    return fmt::format(fmt::runtime(asset("report/controls.html")), in("Previous", "이전"), in("Play", "재생"),
                       in("Pause", "정지"), in("Next", "다음"), in("Step", "단계"), in("All steps", "모두 보기"),
                       last_step);
}

std::string code_line(std::string_view line) {
    return visible_head(filled(line, {{"\t", "    "}}), 400);
}

std::string listing_html(std::string_view source, const std::function<std::string(std::size_t line)>& attributes_of) {
    std::string lines;
    for (std::size_t number = 1; const std::string_view line : split_lines(source)) {
        lines += fmt::format("<span {}><span class=\"number\">{}</span>{}\n</span>", attributes_of(number), number,
                             escape_html(code_line(line)));
        ++number;
    }
    return fmt::format("<pre class=\"listing\" tabindex=\"0\"><span class=\"lines\">{}</span></pre>\n", lines);
}

std::string notes_html(const Message& title, const Notes& notes, Lang lang) {
    if (notes.empty()) return "";
    std::string items;
    for (const Note& note : notes)
        items += fmt::format("<li>{}</li>\n", whole_words(escape_html(note.text().in(lang))));
    return fmt::format("<section class=\"panel\"><h2>{}</h2><ul>\n{}</ul></section>\n", title.in(lang), items);
}

} // namespace puri::report
