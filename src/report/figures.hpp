#pragma once

#include "judge/explanation.hpp"
#include "report/style.hpp"

#include <string>

namespace puri::report {

/// Whole lines that fit `style.width`, which is at least 28. Frames are ASCII, as Korean terminals may draw
/// box characters two columns wide.
std::string figure_text(const judge::Figure& figure, const Style& style);

/// A picture, a table or cards.
std::string figure_html(const judge::Figure& figure, Lang lang);

} // namespace puri::report
