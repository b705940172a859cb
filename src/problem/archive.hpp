#pragma once

#include "text/files.hpp"

#include <optional>
#include <string>

// The user's copy of testcase.ac's repository. Its folder testcase/boj/1753 has the name boj:1753.

namespace puri::problem {

/// $XDG_DATA_HOME/puri/archive, which need not exist.
fs::path archive_folder();

bool has_archive();

/// Whether `path` lies in the archive, as written or after its links are followed.
bool is_in_archive(const fs::path& path);

/// Whether it starts with boj: or koi:, in any letter case.
bool is_archive_name(const std::string& typed);

/// The folder of the problem with this name, if the archive has it.
std::optional<fs::path> find_in_archive(const std::string& name);

/// The name of the problem in `folder`, if that lies in the archive.
std::optional<std::string> archive_name_of(const fs::path& folder);

/// The name of the problem at `path` under the archive's folder testcase.
std::string name_at(const fs::path& path);

/// The Error for a missing archive: `purpose` needs it, and this command fetches it.
Error no_archive(const std::string& purpose);

/// The Error for a name that find_in_archive did not find.
Error not_in_archive(const std::string& name);

} // namespace puri::problem
