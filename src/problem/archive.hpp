#pragma once

#include "text/files.hpp"

#include <optional>
#include <string>

namespace puri::problem {

/// The user's copy of a public repository of problems.
enum class Archive {
    boj,      ///< testcase.ac's. Its folder testcase/boj/1753 has the name boj:1753.
    leetcode, ///< See leetcode.hpp.
};

/// $XDG_DATA_HOME/puri/archive, or /leetcode. It need not exist.
fs::path archive_folder(Archive archive);

bool has_archive(Archive archive);

/// Whether `path` lies in an archive, as written or after its links are followed.
bool is_in_archive(const fs::path& path);

/// Whether it starts with boj:, koi: or leetcode:, in any letter case.
bool is_archive_name(const std::string& typed);

/// The folder of the problem with this name, if the archive has it.
std::optional<fs::path> find_in_archive(const std::string& name);

/// The name of the problem in `folder`, if that lies in the archive.
std::optional<std::string> archive_name_of(const fs::path& folder);

/// The name of the problem at `path` under the archive's folder testcase.
std::string name_at(const fs::path& path);

/// The Error for a missing archive: `purpose` needs it, and this command fetches it.
Error no_archive(const std::string& purpose, Archive archive);

/// The Error for a name that find_in_archive did not find.
Error not_in_archive(const std::string& name);

} // namespace puri::problem
