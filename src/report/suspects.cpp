#include "report/suspects.hpp"

#include "report/page.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {
namespace {

using why::Suspect;

/// The line and its edit, without the indentation that they share.
std::pair<std::string, std::string> line_and_edit(const Suspect& suspect) {
    const std::string before = code_line(suspect.text);
    const std::string after = code_line(suspect.edit.value_or(suspect.text));
    const std::size_t indent =
        std::min({before.find_first_not_of(' '), after.find_first_not_of(' '), before.size(), after.size()});
    return {before.substr(indent), after.substr(indent)};
}

std::string code_of(const Suspect& suspect, const Style& style) {
    const auto [before, after] = line_and_edit(suspect);
    if (!suspect.edit) return "    " + before + '\n';
    return style.red("  - " + before) + '\n' + style.green("  + " + after) + '\n';
}

/// Both lines, with the words in which they differ marked.
std::string edit_html(const Suspect& suspect) {
    const auto [before, after] = line_and_edit(suspect);
    const auto is_in_word = [](char c) { return c < 0 || std::isalnum(c) != 0 || c == '_'; };
    std::size_t front = std::ranges::mismatch(before, after).in1 - before.begin();
    while (front > 0 && is_in_word(before[front - 1])) --front;
    std::size_t back =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    back = std::min(back, std::min(before.size(), after.size()) - front);
    while (back > 0 && is_in_word(before[before.size() - back])) --back;
    const auto marked = [&](std::string_view line, std::string_view element) {
        const std::string_view middle = line.substr(front, line.size() - back - front);
        return escape_html(line.substr(0, front)) +
               (middle.empty() ? "" : fmt::format("<{0}>{1}</{0}>", element, escape_html(middle))) +
               escape_html(line.substr(line.size() - back));
    };
    return fmt::format("<pre class=\"edit\">- {}\n+ {}</pre>", marked(before, "del"), marked(after, "ins"));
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
            items += fmt::format("<details><summary>{}</summary>{}</details>",
                                 say("Show the edit", "고친 줄 보기").in(lang), edit_html(suspect));
        items += "</li>\n";
    }
    const std::string source = listing_html(location.source, [&](std::size_t line) {
        const auto suspect = std::ranges::find(suspects, line, &Suspect::line);
        if (suspect == suspects.end()) return std::string();
        return fmt::format(R"(id="line-{}" class="suspect{}")", line, suspect == suspects.begin() ? " first" : "");
    });
    return fmt::format("<section class=\"panel\"><h2>{}</h2><ol>\n{}</ol>{}</section>\n",
                       say("the line at fault", "의심되는 줄").in(lang), items, source);
}

} // namespace puri::report
