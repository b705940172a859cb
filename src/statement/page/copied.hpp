#pragma once

#include "statement/page/markup.hpp"

namespace puri::statement {

/// The lines of a page as a browser copies it. Formulas that KaTeX has drawn are put back into one line each.
std::vector<Line> lines_of_copy(std::string_view text);

} // namespace puri::statement
