#pragma once

#include "notes/note.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace puri::report {

/// `text` as it must be written in an element or a quoted attribute to stay text.
std::string escape_html(std::string_view text);

/// `html`, which has spaces only between words, with no line break allowed within a word that fits a line. Browsers
/// would break "p[j]번" and "123456…654321[1000]" at their punctuation, whatever the style sheet says.
std::string whole_words(std::string_view html);

/// Whether a page holds the steps of a program, and so needs the script that draws them.
enum class Scripts { plain, with_run };

/// One self-contained page, light and dark, that makes no request. `title` is text, and `body` is HTML.
/// The style sheet (assets/page.css) covers headings, `pre`, `table`, and the classes `panel`, `columns`, `muted`,
/// `good` and `bad`.
std::string html_page(std::string_view title, Lang lang, std::string_view body, Scripts scripts = Scripts::plain);

/// The buttons and the slider of a section of the class `walk`. See assets/frame.js.
std::string controls_html(std::size_t last_step, Lang lang);

/// One line of code, visible and with spaces for its tabs.
std::string code_line(std::string_view line);

/// A source with its line numbers. `attributes_of` gives those of each line's element.
std::string listing_html(std::string_view source, const std::function<std::string(std::size_t line)>& attributes_of);

/// A panel with a list of notes. Empty if there are none.
std::string notes_html(const Message& title, const Notes& notes, Lang lang);

} // namespace puri::report
