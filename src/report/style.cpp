#include "report/style.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text) + std::string(width - std::min(width, display_width(text)), ' ');
}

std::string wrapped(std::string_view text, std::size_t width, std::string_view lead) {
    const std::size_t margin = display_width(lead);
    std::string result;
    for (const std::string_view line : split_lines(text)) {
        std::size_t column = 0;
        for (const std::string_view word : split_words(line)) {
            if (column > 0 && column + 1 + display_width(word) > width) {
                result += '\n';
                column = 0;
            }
            result += column > 0 ? " " : padded(result.empty() ? lead : "", margin);
            result += word;
            column += (column > 0 ? 1 : margin) + display_width(word);
        }
        result += '\n';
    }
    return result;
}

std::string text_head(std::string_view text, std::size_t lines, std::size_t width, Lang lang) {
    std::string head;
    for (; lines > 0 && !text.empty(); --lines) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        head += visible_head(split_lines(line).front(), width) + "\n";
        text.remove_prefix(line.size());
    }
    if (text.empty()) return head;
    const auto rest = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
    return head + say("… ({} more)\n", "… ({}줄 더 있음)\n", rest).in(lang);
}

std::string indented(std::string_view text) {
    std::string result;
    for (const std::string_view line : split_lines(text))
        result += fmt::format("{}{}\n", line.empty() ? "" : "    ", line);
    return result;
}

} // namespace puri::report
