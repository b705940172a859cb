#pragma once

#include "judge/problem.hpp"
#include "problem/titles.hpp"

// The copy of doocs/leetcode. Its folder "solution/0000-0099/0001.Two Sum" has the name leetcode:1.

namespace puri::problem {

/// What is fetched of that repository, as git's patterns for a sparse checkout.
std::vector<std::string> leetcode_files();

/// The problems in a clone.
std::vector<Titled> leetcode_titles(const fs::path& clone);

std::optional<fs::path> leetcode_folder(const std::string& number);

/// The name of the problem in `folder`, if that is one of this archive's.
std::optional<std::string> leetcode_name_of(const fs::path& folder);

judge::Problem read_leetcode_folder(const fs::path& folder);

/// The problem that a source solves, by the header or the name that an editor's plug-in gives it; or by a bare number,
/// if the source is plainly LeetCode's. Without the archive, a title alone tells nothing.
std::optional<std::string> leetcode_problem_of(const run::Source& source, const std::vector<Titled>& titles);

} // namespace puri::problem
