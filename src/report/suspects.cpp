#include "report/suspects.hpp"

#include "report/page.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {
namespace {

using why::Suspect;

std::string shown(std::string_view line) {
    std::string spaced;
    for (const char c : line) spaced += c == '\t' ? "    " : std::string(1, c);
    return visible_head(spaced, 400);
}

/// The line and its edit, without the indentation that they share.
std::string code_of(const Suspect& suspect, const Style& style) {
    const std::string before = shown(suspect.text);
    const std::string after = shown(suspect.edit.value_or(suspect.text));
    const std::size_t indent = std::min({before.find_first_not_of(' '), after.find_first_not_of(' '), before.size()});
    if (!suspect.edit) return "    " + before.substr(indent) + '\n';
    return style.red("  - " + before.substr(indent)) + '\n' + style.green("  + " + after.substr(indent)) + '\n';
}

} // namespace

std::string suspects_text(const fs::path& file, const why::Location& location, const Style& style) {
    if (location.suspects.empty()) return "";
    const auto& suspects = location.suspects;
    const bool is_mended = suspects.front().mends_all;
    std::string text = "\n";
    std::string others;
    for (const Suspect& suspect : suspects) {
        const std::string place = fmt::format("{}:{}", visible(file.native()), suspect.line);
        if (is_mended && &suspect != &suspects.front()) {
            others += (others.empty() ? "" : ", ") + place;
            continue;
        }
        const std::string words = wrapped(place + ": " + suspect.reason.text().in(style.lang), style.width);
        text += (words.starts_with(place) ? style.bold(place) + words.substr(place.size()) : words) +
                code_of(suspect, style);
    }
    return others.empty() ? text
                          : text + wrapped(others, style.width, say("less likely: ", "다른 후보: ").in(style.lang));
}

std::string suspects_html(const fs::path& file, const why::Location& location, Lang lang) {
    if (location.suspects.empty()) return "";
    const auto& suspects = location.suspects;
    std::string items;
    for (const Suspect& suspect : suspects) {
        items += fmt::format("<li><a href=\"#line-{0}\">{1}:{0}</a> {2}", suspect.line,
                             escape_html(visible(file.filename().native())),
                             whole_words(escape_html(suspect.reason.text().in(lang))));
        if (suspect.edit)
            items += fmt::format("<details><summary>{}</summary><pre>{}</pre></details>",
                                 say("Show the edit", "고친 줄 보기").in(lang), escape_html(code_of(suspect, {})));
        items += "</li>\n";
    }
    std::string source;
    for (std::size_t number = 1; const std::string_view line : split_lines(location.source)) {
        const auto suspect = std::ranges::find(suspects, number, &Suspect::line);
        const std::string code = escape_html(shown(line));
        source += fmt::format("<span class=\"muted\">{:4}  </span>", number);
        source += suspect == suspects.end() ? code + '\n'
                                            : fmt::format("<mark id=\"line-{}\" class=\"{}\">{}</mark>\n", number,
                                                          suspect == suspects.begin() ? "first" : "other", code);
        ++number;
    }
    return fmt::format("<section class=\"panel\"><h2>{}</h2><ol>\n{}</ol><pre>\n{}</pre></section>\n",
                       say("the line at fault", "의심되는 줄").in(lang), items, source);
}

} // namespace puri::report
