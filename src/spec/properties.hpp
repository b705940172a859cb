#pragma once

#include "spec/walk.hpp"

namespace puri::spec {

// What the words `prime` and `balanced` mean.

bool is_prime(Wide number);

/// The greatest prime within `bounds` that is at most `wish`, or else the least that is greater.
std::optional<std::int64_t> prime_near(std::int64_t wish, Bounds bounds);

/// Each bracket closes the one before it in this text.
constexpr std::string_view brackets = "()[]{}<>";

/// Whether each bracket is closed by its own kind. Other letters may stand anywhere.
bool is_balanced(std::string_view text);

} // namespace puri::spec
