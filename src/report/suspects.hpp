#pragma once

#include "report/style.hpp"
#include "why/location.hpp"

namespace puri::report {

// The lines that `why` suspects. Both are empty where there are none.

std::string suspects_text(const fs::path& file, const why::Location& location, const Style& style);

/// A section of a page: the whole source, with those lines marked.
std::string suspects_html(const fs::path& file, const why::Location& location, Lang lang);

} // namespace puri::report
