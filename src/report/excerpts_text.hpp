#pragma once

#include "report/excerpts.hpp"
#include "report/style.hpp"

namespace puri::report {

// Each starts with an empty line.

/// Side by side if they fit, with a caret under the mark of the last.
std::string comparison(const std::vector<Excerpt>& excerpts, const Style& style);

std::string log_text(const Excerpt& log, const Style& style);

} // namespace puri::report
