#pragma once

#include "text/files.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace puri::catalog {

struct Sample {
    std::string input;
    std::optional<std::string> answer;
};

/// What is known of a problem before it has a folder.
struct Outline {
    std::string title;
    std::string url;
    double seconds = 1;
    std::int64_t megabytes = 256;
    std::vector<Sample> samples;
};

/// The text of problem.yaml.
std::string settings_for(const Outline& outline);

/// The text of input.spec: a draft from `inputs`, or an example if there are none. Throws an Error if none fits.
std::string spec_for(const std::vector<std::string>& inputs, Lang lang);

/// Saves each sample as test/sample-N.in and .out, under the first N that is free. Returns the files written.
std::vector<fs::path> save_samples(const fs::path& folder, const std::vector<Sample>& samples);

} // namespace puri::catalog
