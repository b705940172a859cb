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

/// How far the inputs of a problem without a spec go.
struct Reach {
    std::string learned;           ///< The spec, or nothing.
    std::size_t largest_bytes = 0; ///< 0 if none could be made at full size.
    Message obstacle;              ///< Why not.
};

std::string reach_text(const Reach& reach, const Style& style);

} // namespace puri::report
