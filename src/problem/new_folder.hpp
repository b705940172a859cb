#pragma once

#include "process/channels/file_names.hpp"
#include "text/files.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace puri::problem {

struct Sample {
    std::string input;
    std::optional<std::string> answer;
};

/// What is known of a problem before it has a folder.
struct NewProblem {
    std::string title;
    std::string url;
    double seconds = 1;
    std::int64_t megabytes = 256;
    std::vector<Sample> samples;
    std::optional<run::FileNames> files;
};

/// The text of problem.yaml.
std::string settings_for(const NewProblem& outline);

/// The text of input.spec: a draft from `inputs`, or an example if there are none. Throws an Error if none fits.
std::string spec_for(const std::vector<std::string>& inputs, Lang lang);

/// The comment on top of a draft.
std::string draft_heading(Lang lang);

/// The user's template for a solution.
struct Template {
    fs::path name; ///< The file name of a copy.
    std::string text;
};

/// The template that the settings name, if any. Throws an Error if it cannot be read.
std::optional<Template> users_template();

/// Returns the file written, or nothing if the folder already has a file of that name.
std::optional<fs::path> start_source(const fs::path& folder, const Template& model);

/// Saves each sample as test/sample-N.in and .out, under the first N that is free. Returns the files written.
std::vector<fs::path> save_samples(const fs::path& folder, const std::vector<Sample>& samples);

} // namespace puri::problem
