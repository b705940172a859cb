#pragma once

#include "judge/problem.hpp"

namespace puri::catalog {

/// The problem that `folder` holds, in any layout: puri's own, oj's, a Kattis package or testcase.ac's.
/// A folder that holds none gives a Problem with no tests, spec or programs.
/// Starts no process, reads no test data and writes nothing. Throws an Error for what puri cannot judge.
judge::Problem read_folder(const fs::path& folder);

constexpr std::size_t most_spec_file_bytes = 1 << 20;

/// The spec in `file`, not yet parsed.
judge::SpecText read_spec_file(const fs::path& file);

} // namespace puri::catalog
