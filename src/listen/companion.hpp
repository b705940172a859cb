#pragma once

#include "text/files.hpp"

namespace puri::listen {

struct Received {
    fs::path folder;
    Message account; ///< What was done.
};

/// Makes a new folder in `parent` for the problem that Competitive Companion sent as `json`.
/// Throws an Error, having written nothing, if that is malformed or interactive.
Received receive_problem(const std::string& json, const fs::path& parent, Lang lang);

} // namespace puri::listen
