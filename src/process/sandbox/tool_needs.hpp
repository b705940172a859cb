#pragma once

#include "process/command.hpp"

namespace puri::run {

/// What a toolchain reads outside its installation. Each field is a list of words.
struct ToolNeeds {
    std::string_view paths;            ///< Absolute ones may have wildcards. The others are in the home folder.
    std::string_view folder_variables; ///< Environment variables that list folders, which it may then read.
    std::string_view variables;        ///< The others that it gets to see. Any other might hold a password.
};

/// A sandbox in which `tools` work, wherever they are installed. Besides the system's software it opens only `needs`,
/// and the absolute paths in `arguments`. Throws an Error if the kernel cannot confine.
Sandbox sandbox_for(const Words& tools, const Words& arguments, std::vector<ToolNeeds> needs);

} // namespace puri::run
