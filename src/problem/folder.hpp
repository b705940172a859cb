#pragma once

#include "judge/problem.hpp"

namespace puri::problem {

/// The problem that `folder` holds, in any layout: puri's own, oj's, a Kattis package or testcase.ac's.
/// A folder that holds none gives a Problem with no tests, spec or programs.
/// Starts no process, reads no test data and writes nothing. Throws an Error for what puri cannot judge.
///
/// If the `solution` lies in the folder, it gets the tests that are named after it, and not those of other problems.
judge::Problem read_folder(const fs::path& folder, const std::optional<run::Source>& solution = {});

/// Whether it is neither a Kattis package nor a folder of one of the archives.
bool has_own_layout(const fs::path& folder);

constexpr std::size_t most_spec_file_bytes = 1 << 20;

/// The spec in `file`, not yet parsed.
judge::SpecText read_spec_file(const fs::path& file);

} // namespace puri::problem
