#pragma once

#include "text/files.hpp"
#include "text/words.hpp"

namespace puri {

/// The `text` of `file`, with a problem's `constants` filled in. Throws an Error if they come to more than 1 MB.
std::string with_constants(const fs::path& file, std::string_view text, const Replacements& constants);

} // namespace puri
