#pragma once

#include "check/outcome.hpp"
#include "report/style.hpp"

namespace puri::report {

// The lines that `why` suspects. Both are empty where there are none.

std::string suspects_text(const check::Outcome& outcome, const Style& style);

/// A section of a page: the whole source, with those lines marked.
std::string suspects_html(const check::Outcome& outcome, Lang lang);

} // namespace puri::report
