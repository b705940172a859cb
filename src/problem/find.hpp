#pragma once

#include "judge/built_in.hpp"
#include "judge/problem.hpp"

#include <string>
#include <vector>

namespace puri::problem {

const std::vector<judge::BuiltIn>& built_ins();

/// The built-in with this name or alias, in any letter case, or null.
const judge::BuiltIn* find_built_in(const std::string& name);

/// The archive's problem with a name such as boj:1753, or else the built-in that has this number on Baekjoon.
std::optional<judge::Problem> find_by_number(const std::string& name);

/// A built-in, a problem folder, or one of the archive's such as boj:1753, in that order: write ./wheel for a folder
/// that has a built-in's name. Throws an Error that suggests the nearest name when it is none of them.
/// A folder is read for the `solution`, as by read_folder.
judge::Problem find(const std::string& name_or_folder, const std::optional<run::Source>& solution = {});

} // namespace puri::problem
