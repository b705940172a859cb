#pragma once

#include "steps/value.hpp"

namespace puri::steps {

/// `text` made visible, and with "…" in its last column if it is wider than `width`.
std::string fitted(std::string_view text, std::size_t width);

/// As a learner would write it, such as `[1, 2]`, `{"a": 1}` or `3 → 1 → 4`. It is visible, and fits `width` columns.
std::string value_text(std::string_view value, std::size_t width);

/// Such as `[2][3]` or `.next`, for a path into `value`.
std::string path_text(std::string_view value, const Path& path);

/// Maps and objects become objects, and other containers arrays. What is left out stays out.
std::string value_json(std::string_view value);

} // namespace puri::steps
