#pragma once

#include "process/executable.hpp"

namespace puri::run {

/// Files that many builds share, such as a server's code or a precompiled header. They are installed in the cache once.
struct Support {
    Replacements files; ///< The name and the text of each.
    Command command;    ///< If it has words, it is run after the files are written, with their folder as {build}.
};

/// A cached folder that holds assets, each given as its name among the assets and its name in the folder.
/// `then` is the Support's command. Throws an Error if that fails.
BuildFolder installed(const Replacements& assets, const Words& then = {});

/// Null unless the cache holds it already.
BuildFolder find_installed(const Support& support);

/// Installs a precompiled header, unless the cache holds it. It is large and only makes builds faster, so this gives
/// null if it fails or could not be kept.
BuildFolder precompile(const Support& support);

} // namespace puri::run
