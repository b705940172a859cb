#pragma once

#include "text/files.hpp"

#include <string>
#include <vector>

namespace puri::problem {

/// Clones the last commit of `origin` into the new `folder`, and says whether that worked. With `patterns`, it fetches
/// only the files that match one. git prints its own progress and errors. Throws Interrupted once git has stopped.
bool clone_shallow(const std::string& origin, const fs::path& folder, const std::vector<std::string>& patterns);

/// The files of a clone that were added or changed since, whether or not they were staged or committed.
std::vector<fs::path> changed_files(const fs::path& clone);

/// Whether the user has staged, stashed or committed anything in a clone.
bool has_own_history(const fs::path& clone);

} // namespace puri::problem
