#pragma once

#include "text/files.hpp"

#include <map>
#include <set>
#include <vector>

namespace puri::problem {

/// The sources in one folder, as one of them sees the others. Learners often keep many problems in a folder, so a test
/// that is named after a source, as 1000-1.in or A_input0.txt is, belongs to that source's problem.
class Siblings {
public:
    enum class Owner { unknown, this_problem, other_problem };

    explicit Siblings(const fs::path& source);

    /// Whose test `file` is, by its name.
    Owner owner_of(const fs::path& file) const;

    /// Whether the sources' names have the numbers of several problems, as 1000.py and 1001.py do.
    bool have_several_numbers() const { return numbers_.size() > 1; }

    /// Whether that is so, and this source's name has one of them.
    bool is_one_of_numbered() const { return have_several_numbers() && numbers_.contains(own_problem_); }

    /// The sources that have another problem's number.
    const std::vector<fs::path>& otherwise_numbered() const { return otherwise_numbered_; }

private:
    std::string own_problem_;                     ///< Its number, as in boj:1000, or else the source's stem.
    std::map<std::string, std::string> problems_; ///< Likewise for each source, by its stem in lower case.
    std::set<std::string> numbers_;
    std::vector<fs::path> otherwise_numbered_;
};

/// The folder that holds `source`: "." for a bare name.
fs::path folder_holding(const fs::path& source);

/// Whether `file` is named as a saved counterexample is: STEM-1.in.
bool is_named_as_counterexample(const fs::path& file);

} // namespace puri::problem
