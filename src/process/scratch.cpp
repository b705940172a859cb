#include "process/scratch.hpp"

#include "process/warden.hpp"

#include <cstdlib>

namespace puri::run {

fs::path temporary_folder() {
    const char* chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

bool empty_folder(const fs::path& folder) {
    std::error_code failure;
    if (fs::is_empty(folder, failure)) return true;
    fs::permissions(folder, fs::perms::owner_all, failure);
    for (fs::directory_iterator at(folder, failure), end; at != end; at.increment(failure)) {
        if (fs::is_directory(at->symlink_status(failure))) empty_folder(at->path());
        fs::remove(at->path(), failure);
    }
    return fs::is_empty(folder, failure);
}

bool OpenFolder::is_empty() {
    if (!listing_) return false;
    rewinddir(listing_.get());
    bool exists = false;
    while (const dirent* entry = readdir(listing_.get())) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..") return false;
        exists = true;
    }
    return exists;
}

ScratchFolder::ScratchFolder(const fs::path& parent) : warden_(std::make_shared<Warden>(parent)) {}

const fs::path& ScratchFolder::path() const {
    return warden_->folder();
}

} // namespace puri::run
