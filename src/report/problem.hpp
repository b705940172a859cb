#pragma once

#include "judge/built_in.hpp"
#include "judge/problem.hpp"
#include "report/style.hpp"

#include <span>
#include <string>

namespace puri::report {

/// Such as "time limit 1 s, memory limit 128 MB".
Message limits_text(const run::Limits& limits);

/// One line for each problem.
std::string problem_list(std::span<const judge::BuiltIn> problems, const Style& style);

/// The title, limits and samples; then a built-in's statement and method, or a folder's spec and programs.
std::string problem_text(const judge::Problem& problem, const Style& style);

} // namespace puri::report
