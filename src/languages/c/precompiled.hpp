#pragma once

#include "languages/program.hpp"

#include <functional>

namespace puri::run {

/// A header, as one command of GCC's compiles it.
struct Header {
    std::string name;
    Words command;
    std::string text; ///< Empty for a standard one.
    std::optional<Sandbox> sandbox;
};

/// A folder for the include path that holds it precompiled. Null if the cache has none.
BuildFolder find_precompiled(const Header& header);

/// Remembers that a build had to read it the slow way.
void precompile_later(const Header& header);

/// Calls `before` first, if there is any work.
void precompile_headers(const std::function<void()>& before);

} // namespace puri::run
