#pragma once

#include "process/command.hpp"
#include "process/descriptor.hpp"

// The part of the sandbox that Landlock enforces: which files a program reaches.

namespace puri::run {

/// Why a program cannot be confined, and how to go on without.
Error cannot_confine(const Message& reason);

/// The version of Landlock that this kernel has. Throws an Error if it has none.
int landlock_version();

/// From this version, Landlock also keeps signals inside the sandbox.
constexpr int landlock_with_signals = 6;

struct FileRules {
    Descriptor rules;
    /// These must stay open while the rules are in force. A rule is tied to an inode, and on a shared drive such as
    /// WSL's /mnt/c a path keeps its inode only while it is open.
    std::vector<Descriptor> places;
};

/// Rules that allow what `sandbox` lists, and anything in `run_folder`. Paths that do not exist are passed over, and
/// so are folders that hold the user's home or the temporary folder, which must never be readable as a whole.
FileRules file_rules(const Sandbox& sandbox, const fs::path& run_folder);

/// Binds this process and all that it starts to `rules`, for good. Gives 0 or an errno value.
int obey_file_rules(int rules);

} // namespace puri::run
