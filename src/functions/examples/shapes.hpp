#pragma once

#include "spec/writer.hpp"

#include <cstdint>
#include <optional>

namespace puri::functions {

// Guesses at a domain from the values that some examples have. Each guess accepts all of those values.

using Numbers = std::vector<std::int64_t>;
using Texts = std::vector<std::string_view>;

/// Widened to round numbers.
std::string guessed_range(const Numbers& seen);

/// `[a-z]` for "hit", and `[DLRU]` for "ULURRDLLU". Needs printable ASCII.
spec::Letters guessed_letters(const Texts& texts);

/// The domain of texts that are made alike, as times, sums, records and a few fixed words are. Needs printable ASCII.
std::optional<std::string> guessed_shape(const Texts& texts);

} // namespace puri::functions
