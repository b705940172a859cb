#pragma once

#include "text/files.hpp"

namespace puri::listen {

/// Makes a new folder in `parent` for the problem that Competitive Companion sent as `json`, and says what it did.
/// Throws an Error, having written nothing, if that is malformed or interactive.
Message receive_problem(const std::string& json, const fs::path& parent, Lang lang);

} // namespace puri::listen
