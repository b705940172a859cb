#pragma once

#include "problem/archive.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace puri::problem {

/// Where the archive is fetched from: PURI_ARCHIVE, or `archive` in the settings, or testcase.ac's repository.
/// LeetCode's comes from PURI_ARCHIVE_LEETCODE, or from doocs/leetcode.
std::string archive_origin(Archive archive);

struct Update {
    std::size_t problems = 0;
    std::vector<fs::path> kept;      ///< The files that the user had added or changed, by their paths in the archive.
    std::optional<fs::path> history; ///< A copy of the old archive's .git, if the user had put anything into that.
};

/// Puts a fresh clone of `origin` in the archive's place, in one step. A failure leaves the old archive whole.
/// If another update is under way, it calls `on_waiting` and waits for that update to end.
Update update_archive(Archive which, const std::string& origin, const std::function<void()>& on_waiting);

} // namespace puri::problem
