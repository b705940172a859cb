#pragma once

#include "text/message.hpp"

#include <cstddef>
#include <string_view>

namespace puri::spec {

/// What the writer probably meant by the statement that does not parse at `offset`; empty if nothing comes to mind.
Message likely_advice(std::string_view spec, std::size_t offset);

/// How to describe a number too long for 64 bits.
Message long_number_advice();

} // namespace puri::spec
