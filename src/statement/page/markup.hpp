#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puri::statement {

enum class Markup { copied, markdown, html };

/// A line of a page. Powers and subscripts are written as in TeX, and code stands between backticks.
struct Line {
    std::string text;
    bool is_verbatim = false; ///< It belongs to a block that the page shows as it was typed, such as a sample.
};

/// By what the text holds, since a pasted page has no name.
Markup markup_of(std::string_view text);

/// Such as ".md".
std::string_view extension_for(std::string_view text);

/// Throws an Error if the elements nest too deeply.
std::vector<Line> lines_of_markup(const std::string& origin, std::string_view text, Markup markup);

} // namespace puri::statement
