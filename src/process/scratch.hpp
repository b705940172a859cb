#pragma once

#include "text/files.hpp"

#include <dirent.h>

#include <memory>

namespace puri::run {

class Warden;

/// $TMPDIR, or /tmp.
fs::path temporary_folder();

/// Removes what `folder` holds, even from subfolders that were made read-only. False if something remains.
bool empty_folder(const fs::path& folder);

/// A folder that is listed after every run. Opening it each time would take a twentieth of a short run.
class OpenFolder {
public:
    explicit OpenFolder(const fs::path& folder) : listing_(opendir(folder.c_str())) {}

    /// False too if it is gone, or could not be opened.
    bool is_empty();

private:
    struct Close {
        void operator()(DIR* listing) const { closedir(listing); }
    };

    std::unique_ptr<DIR, Close> listing_;
};

/// A new private folder, removed with all that it holds when this is destroyed, and even if puri is killed.
/// It costs a process, so keep one rather than making one for each run.
class ScratchFolder {
public:
    /// Throws an Error if the folder cannot be made.
    explicit ScratchFolder(const fs::path& parent = temporary_folder());

    /// Absolute.
    const fs::path& path() const;

private:
    std::shared_ptr<Warden> warden_;
};

} // namespace puri::run
