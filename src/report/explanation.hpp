#pragma once

#include "judge/explanation.hpp"
#include "report/style.hpp"

#include <string>

namespace puri::report {

/// Every step with its figure, then the conclusion, for a terminal.
std::string explanation_text(const judge::Explanation& explanation, const Style& style);

/// The conclusion alone, in a few lines, to stand under a counterexample.
std::string explanation_brief(const judge::Explanation& explanation, const Style& style);

/// The steps and the conclusion, for the body of an `html_page`, whose script lets the reader step through them.
std::string explanation_html(const judge::Explanation& explanation, Lang lang);

/// The steps and the conclusion as Markdown, with the figures as text.
std::string explanation_markdown(const judge::Explanation& explanation, Lang lang);

} // namespace puri::report
