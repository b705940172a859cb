#pragma once

#include "text/files.hpp"

#include <sys/types.h>

#include <map>
#include <span>

namespace puri::run {

/// Measures what one run puts on disk. The kernel's own limit on a file's size would not do: it holds for standard
/// error too, and not for many files together.
class WrittenFiles {
public:
    /// The size of all in `folder`, plus the growth of each other file that `processes` were ever seen to have open
    /// for writing. Files in memory, such as the standard streams, do not count.
    std::uint64_t bytes(const fs::path& folder, std::span<const pid_t> processes);

private:
    using FileId = std::pair<dev_t, ino_t>;
    struct Sizes {
        off_t first = 0;
        off_t last = 0;
    };

    std::map<FileId, Sizes> elsewhere_;
};

} // namespace puri::run
