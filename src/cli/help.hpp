#pragma once

#include "cli/syntax.hpp"
#include "report/style.hpp"

#include <string>

namespace puri::cli {

/// Such as "puri solve PROBLEM [FILE]".
std::string usage(const Command& command);

/// The help for the command of this name, or for the whole program if the name is empty.
std::string help(std::string_view command, const report::Style& style);

} // namespace puri::cli
