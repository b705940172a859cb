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

} // namespace puri::report
