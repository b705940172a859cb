#pragma once

#include "problem/titles.hpp"

namespace puri::problem {

/// What the path of a learner's source says about its problem.
struct NameReading {
    enum class Clue { doubtful, file, folder, title };
    std::vector<std::string> problems; ///< Such as boj:1753. One, unless the clue is doubtful.
    Clue clue = Clue::doubtful;        ///< Which part of the path decided the number.
    std::string other_judge;           ///< The word by which the path names a judge that is not Baekjoon.

    /// Whether the path names exactly one Baekjoon problem, beyond doubt.
    bool is_sure() const { return clue != Clue::doubtful && other_judge.empty(); }
};

/// Reads the numbers of Baekjoon problems in the name of `source` and of its folder. It looks at no file.
/// A title from `titles` that stands beside its number settles a doubt.
NameReading read_name(const fs::path& source, const std::vector<Titled>& titles);

} // namespace puri::problem
