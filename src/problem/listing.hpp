#pragma once

#include "judge/problem.hpp"

#include <string_view>
#include <vector>

namespace puri::problem {

/// The entries of `folder` without the hidden ones, in natural order: 2 before 10. Empty if there is no such folder.
std::vector<fs::path> entries_in(const fs::path& folder);

/// Whether there is a file, or a folder, at `path`. False also if `path` cannot be examined.
bool has_file(const fs::path& path);
bool has_folder(const fs::path& path);

/// Whether it is a file in some programming language, whether or not puri can run that.
bool is_source(const fs::path& file);

/// `file` as a program that finds testlib.h, if `third_party/testlib` of a folder above it holds one.
/// It is confined if it lies in the archive.
run::Source source_at(const fs::path& file);

/// The sources among `entries` with this stem, in any letter case. "ref" also finds ref2.java and so on.
std::vector<run::Source> programs_named(std::string_view stem, const std::vector<fs::path>& entries);

/// Puts first the programs most likely to build anywhere and to run fast.
void sort_by_dependability(std::vector<run::Source>& sources);

} // namespace puri::problem
