#pragma once

#include "judge/problem.hpp"

namespace puri::problem {

// One reader for each layout of a problem folder. read_folder chooses among them and adds what they have in common.

bool is_kattis_package(const fs::path& folder);
judge::Problem read_kattis_package(const fs::path& folder);

bool is_testcase_ac_folder(const fs::path& folder);
judge::Problem read_testcase_ac_folder(const fs::path& folder);

/// puri's own layout, of which oj's and a plain folder of tests are special cases.
judge::Problem read_own_folder(const fs::path& folder, const std::optional<run::Source>& solution);

/// "FOLDER: puri cannot judge KIND problems".
Error cannot_judge(const fs::path& folder, const Message& kind);

constexpr double least_seconds = 0.001;
constexpr double most_seconds = 3600;
constexpr std::int64_t most_megabytes = 1 << 20;

} // namespace puri::problem
