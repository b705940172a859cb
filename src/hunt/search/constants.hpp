#pragma once

#include "hunt/guide/observation.hpp"

namespace puri::hunt {

/// What the programs' sources hold that is worth trying as a value.
struct Constants {
    std::vector<std::int64_t> numbers;
    std::vector<std::string> texts; ///< Also the solution's numbers past 64 bits.
};

/// Adds the first `most` numbers of a program, and as many of its quoted texts.
void add_constants(Constants& constants, Side side, const run::Program& program, std::size_t most);

} // namespace puri::hunt
