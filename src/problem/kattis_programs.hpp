#pragma once

#include "judge/problem.hpp"
#include "text/yaml.hpp"

namespace puri::problem {

// In a Kattis package a program is a file, or a folder of files.

/// The accepted submissions that are one source file each. Python 2 is left out: Python 3 may change its answers.
std::vector<run::Source> kattis_references(const fs::path& package);

/// The package's input validators. Each that puri cannot run adds a warning instead.
std::vector<judge::JudgeProgram> kattis_input_validators(const fs::path& package, Notes& warnings);

/// The part of a group's `arguments` for one validator: they are words for all, or a map from their names to words.
std::vector<std::string> kattis_arguments_for(const fs::path& validator, const Yaml& arguments);

/// The package's one output validator. Throws an Error if it has none or several, or one that puri cannot run.
run::Source kattis_output_validator(const fs::path& package);

} // namespace puri::problem
