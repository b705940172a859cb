#pragma once

#include "functions/examples/examples.hpp"
#include "judge/problem.hpp"

namespace puri::problem {

/// That file of `folder`, in any letter case, and also with the .txt that Notepad adds.
std::optional<fs::path> examples_file_in(const fs::path& folder);

/// Makes `problem` one of a function, with the examples as its samples.
void add_examples(judge::Problem& problem, const functions::Examples& examples);

} // namespace puri::problem
