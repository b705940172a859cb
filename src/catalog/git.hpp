#pragma once

#include "text/files.hpp"

#include <string>
#include <vector>

namespace puri::catalog {

/// Clones the last commit of `origin` into the new `folder`. git itself tells the user of its progress and its faults.
/// Throws an Error if it fails, and Interrupted once git has stopped.
void clone_shallow(const std::string& origin, const fs::path& folder);

/// The files of a clone that were added or changed since, by their paths in it.
std::vector<fs::path> changed_files(const fs::path& clone);

} // namespace puri::catalog
