#include "report/suspects.hpp"

#include "report/page.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <ranges>

namespace puri::report {
namespace {

using why::Suspect;

/// A line and what takes its place, without the indentation that they all share.
struct Difference {
    std::optional<std::string> before; ///< None if the line stays, and others are only added.
    std::vector<std::string> after;
    std::string kept; ///< The line, where it stays.
};

Difference difference_of(std::string_view line, std::string_view edit) {
    std::vector<std::string> lines{code_line(line)};
    for (const std::string_view each : split_lines(edit)) lines.push_back(code_line(each));
    std::size_t indent = std::string::npos;
    for (const std::string& each : lines) indent = std::min({indent, each.find_first_not_of(' '), each.size()});
    for (std::string& each : lines) each.erase(0, indent);
    const bool stays = std::ranges::count(lines, lines.front()) > 1;
    return {stays ? std::nullopt : std::optional(lines.front()),
            {lines.begin() + 1, lines.end()},
            stays ? lines.front() : ""};
}

std::string edit_text(std::string_view line, std::string_view edit, const Style& style) {
    const auto [before, after, kept] = difference_of(line, edit);
    std::string text = before ? style.red("  - " + *before) + '\n' : "";
    for (const std::string& each : after) text += (each == kept ? "    " + each : style.green("  + " + each)) + '\n';
    return text;
}

/// Both lines, with the words in which they differ marked.
std::string marked_html(const std::string& before, const std::string& after) {
    const auto is_in_word = [](char c) { return c < 0 || std::isalnum(c) != 0 || c == '_'; };
    std::size_t front = std::ranges::mismatch(before, after).in1 - before.begin();
    while (front > 0 && is_in_word(before[front - 1])) --front;
    std::size_t back =
        before.end() - std::ranges::mismatch(std::views::reverse(before), std::views::reverse(after)).in1.base();
    back = std::min(back, std::min(before.size(), after.size()) - front);
    while (back > 0 && is_in_word(before[before.size() - back])) --back;
    const auto marked = [&](std::string_view line, std::string_view element) {
        const std::string_view middle = line.substr(front, line.size() - back - front);
        return escape_html(line.substr(0, front)) +
               (middle.empty() ? "" : fmt::format("<{0}>{1}</{0}>", element, escape_html(middle))) +
               escape_html(line.substr(line.size() - back));
    };
    return fmt::format("- {}\n+ {}\n", marked(before, "del"), marked(after, "ins"));
}

std::string edit_html(std::string_view line, std::string_view edit) {
    const auto [before, after, kept] = difference_of(line, edit);
    if (before && after.size() == 1) return marked_html(*before, after.front());
    std::string html = before ? fmt::format("- <del>{}</del>\n", escape_html(*before)) : "";
    for (const std::string& each : after)
        html += each == kept ? "  " + escape_html(each) + '\n' : fmt::format("+ <ins>{}</ins>\n", escape_html(each));
    return html;
}

/// A line that a report names, with its edit if there is one to show.
struct Named {
    std::size_t line = 0;
    std::string_view text;
    std::optional<std::string> edit;
    const Note* reason = nullptr; ///< Null for the later lines of a repair, which share the first one's.
};

std::vector<Named> named_lines(const why::Location& location) {
    std::vector<Named> named;
    named.reserve(location.repair.size() + location.suspects.size());
    const auto lines = split_lines(location.source);
    for (const auto& [line, text] : location.repair)
        named.push_back({line, lines.at(line - 1), text, named.empty() ? &location.suspects.front().reason : nullptr});
    if (!named.empty()) return named;
    for (const Suspect& suspect : location.suspects) {
        const Note& first = location.suspects.front().reason;
        const bool repeats =
            !named.empty() && suspect.reason.row == first.row && suspect.reason.arguments == first.arguments;
        named.push_back({suspect.line, suspect.text, suspect.partial_edit, repeats ? nullptr : &suspect.reason});
    }
    return named;
}

} // namespace

std::string suspects_text(const fs::path& file, const why::Location& location, const Style& style) {
    std::string text;
    for (const auto& [line, code, edit, reason] : named_lines(location)) {
        const std::string place = fmt::format("{}:{}", visible(file.native()), line);
        const std::string words =
            wrapped(place + ":" + (reason != nullptr ? " " + reason->text().in(style.lang) : ""), style.width);
        text += words.starts_with(place) ? style.bold(place) + words.substr(place.size()) : words;
        text += edit_text(code, edit ? *edit : code, style);
    }
    return text;
}

std::string suspects_html(const fs::path& file, const why::Location& location, Lang lang) {
    const std::vector<Named> suspects = named_lines(location);
    if (suspects.empty()) return "";
    std::string items;
    for (const auto& [line, code, edit, reason] : suspects) {
        items += fmt::format("<li><a href=\"#line-{0}\">{1}:{0}</a> {2}", line,
                             escape_html(visible(file.filename().native())),
                             reason != nullptr ? whole_words(escape_html(reason->text().in(lang))) : "");
        if (edit)
            items += fmt::format("<details><summary>{}</summary><pre class=\"edit\">{}</pre></details>",
                                 say("Show the edit", "고친 줄 보기").in(lang), edit_html(code, *edit));
        items += "</li>\n";
    }
    const std::string source = listing_html(location.source, [&](std::size_t line) {
        const auto suspect = std::ranges::find(suspects, line, &Named::line);
        if (suspect == suspects.end()) return std::string();
        return fmt::format(R"(id="line-{}" class="suspect{}")", line, suspect == suspects.begin() ? " first" : "");
    });
    return fmt::format("<section class=\"panel\"><h2>{}</h2><ol>\n{}</ol>{}</section>\n",
                       say("the line at fault", "의심되는 줄").in(lang), items, source);
}

} // namespace puri::report
