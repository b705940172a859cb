#pragma once

#include "judge/trial.hpp"

#include <unordered_map>

namespace puri::cli {

/// A folder of NAME.in and NAME.out that tests are added to. Nothing in it is overwritten.
class TestFolder {
public:
    explicit TestFolder(fs::path folder);

    /// The file that holds this input already, if any does.
    std::optional<fs::path> find(const std::string& input) const;

    /// Whether any file of a test has this name.
    bool is_taken(const std::string& name) const;

    /// The greatest number that a file is named by, or 0.
    std::uint64_t last_number() const { return last_number_; }

    /// Gives the input's file.
    fs::path add(const std::string& name, const judge::Trial& test);

private:
    fs::path folder_;
    std::unordered_map<std::size_t, fs::path> by_hash_;
    std::uint64_t last_number_ = 0;
};

} // namespace puri::cli
