#pragma once

#include "spec/generate/profile.hpp"

namespace puri::spec {

/// `length` of the non-empty `letters`, in the style's texture. `earlier` is a text to be nearly copied, or empty.
std::string textured(Random& random, const Style& style, std::string letters, std::size_t length,
                     std::string_view earlier);

/// Puts balanced brackets of the kinds among `letters` in the places of the text's brackets, if those can be paired.
void balance_brackets(Random& random, const Style& style, std::string_view letters, std::string& text);

} // namespace puri::spec
