#pragma once

#include "spec/generate/profile.hpp"

namespace puri::spec {

/// `length` of the non-empty `letters`, in the style's texture. `earlier` is a text to be nearly copied, or empty.
std::string textured(Random& random, const Style& style, std::string letters, std::size_t length,
                     std::string_view earlier);

} // namespace puri::spec
