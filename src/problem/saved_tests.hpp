#pragma once

#include "judge/trial.hpp"

#include <unordered_map>

namespace puri::problem {

/// A folder of NAME.in and NAME.out that tests are added to. Nothing in it is overwritten.
class TestFolder {
public:
    explicit TestFolder(fs::path folder);

    /// The files that hold this input already.
    std::vector<fs::path> files_with(const std::string& input) const;

    /// Whether any file of a test has this name.
    bool is_taken(const std::string& name) const;

    /// The greatest number that a file is named by, or 0.
    std::uint64_t last_number() const { return last_number_; }

    /// Returns the input's file.
    fs::path add(const std::string& name, const judge::Trial& test);

private:
    fs::path folder_;
    std::unordered_multimap<std::size_t, fs::path> by_hash_;
    std::uint64_t last_number_ = 0;
};

/// Saves a counterexample of `source` as STEM-1.in and STEM-1.out, under the first number that is free, and returns
/// the input's file. An input that `folder` has already is not saved again, unless it is named after another source.
fs::path save_counterexample(const fs::path& folder, const fs::path& source, const judge::Trial& trial);

} // namespace puri::problem
