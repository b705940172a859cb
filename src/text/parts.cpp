#include "text/parts.hpp"

#include <algorithm>

namespace puri {

std::string_view from(std::string_view text, std::size_t offset) {
    return text.substr(std::min(offset, text.size()));
}

std::string_view line_around(std::string_view text, std::size_t offset) {
    text.remove_prefix(text.substr(0, offset).rfind('\n') + 1);
    return text.substr(0, text.find('\n'));
}

std::string_view between(std::string_view text, std::string_view opening, std::string_view closing) {
    text = from(from(text, text.find(opening)), opening.size());
    return text.substr(0, std::min(text.find(closing), text.find('\n')));
}

} // namespace puri
