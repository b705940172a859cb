#pragma once

#include "text/files.hpp"

namespace puri {

/// The value of an environment variable.
std::string variable_or_empty(const char* name);

/// puri's folder under the one that `variable` names, or else under `in_home`.
fs::path user_folder(const char* variable, const fs::path& in_home);

} // namespace puri
