#include "text/environment.hpp"

#include <cstdlib>

namespace puri {

std::string variable_or_empty(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

fs::path user_folder(const char* variable, const fs::path& in_home) {
    if (const std::string chosen = variable_or_empty(variable); !chosen.empty()) return fs::absolute(chosen) / "puri";
    const std::string home = variable_or_empty("HOME");
    return fs::absolute(home.empty() ? "/nonexistent" : home) / in_home / "puri";
}

} // namespace puri
