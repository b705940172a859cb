#pragma once

#include "text/message.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace puri::judge {

/// A value, and the greatest that a validator allows for it.
struct Bound {
    std::string name; ///< Empty if the validator gives none.
    std::int64_t most = 0;
};

/// What a testlib validator gives away when it refuses an integer that is out of range.
std::optional<Bound> bound_in(std::string_view refusal);

} // namespace puri::judge
