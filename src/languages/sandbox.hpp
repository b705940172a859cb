#pragma once

#include "languages/program.hpp"

namespace puri::run {

/// A sandbox in which the tools of `language` work, wherever they are installed, and which opens nothing else.
/// Throws an Error if the kernel cannot confine.
Sandbox sandbox_for(const Language& language);

} // namespace puri::run
