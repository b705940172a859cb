#pragma once

#include <string_view>

namespace puri {

/// A file compiled into the program: "classics/wheel/input.spec" is src/classics/wheel/assets/input.spec.
std::string_view asset(std::string_view name);

} // namespace puri
