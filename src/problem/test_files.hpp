#pragma once

#include "judge/problem.hpp"

#include <set>

namespace puri::problem {

/// Each NAME.in among `entries`, with NAME.ans or NAME.out if there is one, named by its path from `root`.
std::vector<judge::Test> tests_among(const std::vector<fs::path>& entries, const fs::path& root);

/// The tests among `files` that go by another common pair of names, such as in_1.txt with out_1.txt, input/1.txt with
/// output/1.txt, or 01 with 01.a. A name may start with the `stem` of a source, as A_input0.txt does.
std::vector<judge::Test> otherwise_named_tests(const std::vector<fs::path>& files, const fs::path& root,
                                               const fs::path& stem);

/// Whether a folder with this name holds tests.
bool is_test_folder(const fs::path& folder);

/// The files in `folder` and its test folders that look like a part of a problem, and are none of `problem`'s.
std::vector<fs::path> ignored_files(const fs::path& folder, const judge::Problem& problem);

/// The files of a problem's tests and programs.
std::set<fs::path> files_of(const judge::Problem& problem);

} // namespace puri::problem
