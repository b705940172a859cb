#include "text/asset.hpp"

#include <stdexcept>
#include <string>

namespace puri {

std::string_view asset(std::string_view name) {
#include "assets.inc"
    throw std::logic_error("no asset named " + std::string(name));
}

} // namespace puri
