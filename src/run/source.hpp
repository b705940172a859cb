#pragma once

#include "text/files.hpp"

#include <string>
#include <vector>

namespace puri::run {

/// A program as its author wrote it. Its extension decides its language.
struct Source {
    fs::path file;
    std::vector<std::string> flags;      ///< Given to the compiler after the language's own, such as -std=gnu++14.
    std::vector<fs::path> include_paths; ///< Searched for headers after the file's own folder.
};

} // namespace puri::run
