#pragma once

#include "text/message.hpp"

#include <string>
#include <string_view>

namespace puri::report {

/// `text` as it must be written in an element or a quoted attribute to stay text.
std::string escape_html(std::string_view text);

/// `html`, which has spaces only between words, with no line break allowed within a word that fits a line. Browsers
/// would break "p[j]번" and "123456…654321[1000]" at their punctuation, whatever the style sheet says.
std::string whole_words(std::string_view html);

/// One self-contained page, light and dark, that makes no request. `title` is text, and `body` is HTML.
/// The style sheet (assets/page.css) covers headings, `pre`, `table`, and the classes `panel`, `columns`, `muted`,
/// `good` and `bad`.
std::string html_page(std::string_view title, Lang lang, std::string_view body);

} // namespace puri::report
