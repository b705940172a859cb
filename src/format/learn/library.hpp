#pragma once

#include "format/learn/value.hpp"

#include <span>

namespace puri::learn {

/// The value of a name that the standard library defines, such as INT_MAX.
Value library_constant(std::string_view name);

/// The result of a function of the standard library or of testlib that reads nothing. Unknown for most.
Value library_result(std::string_view function, std::span<const Value> arguments);

} // namespace puri::learn
