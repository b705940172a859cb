#pragma once

#include "text/files.hpp"

#include <string>
#include <vector>

namespace puri::problem {

/// Clones the last commit of `origin` into the new `folder`. git prints its own progress and errors.
/// Throws an Error if it fails, and Interrupted once git has stopped.
void clone_shallow(const std::string& origin, const fs::path& folder);

/// The files of a clone that were added or changed since, whether or not they were staged or committed.
std::vector<fs::path> changed_files(const fs::path& clone);

/// Whether the user has staged, stashed or committed anything in a clone.
bool has_own_history(const fs::path& clone);

} // namespace puri::problem
