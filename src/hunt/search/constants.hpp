#pragma once

#include "run/program.hpp"

namespace puri::hunt {

/// The first `most` numbers in a program's text that are worth trying as values.
std::vector<std::int64_t> constants_in(const run::Program& program, std::size_t most);

} // namespace puri::hunt
