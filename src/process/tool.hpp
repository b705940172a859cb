#pragma once

#include "languages/program.hpp"
#include "process/result.hpp"

#include <optional>
#include <span>

namespace puri::run {

using puri::filled;

/// The same command, with the placeholders in its words and its environment filled.
Command filled(Command command, const Replacements& replacements);

/// The absolute path of a program on PATH.
std::optional<fs::path> find_tool(const std::string& name);

/// A program that is installed with puri. Throws an Error if it is missing.
fs::path own_program(const std::string& name);

/// Text that changes when `tool` is replaced by another version.
std::string version_stamp(const fs::path& tool);

/// Runs a compiler or the like to its end, within a minute and 4 GB. `streams` are as for a Server.
Result run_tool(const Command& command, std::span<const int> streams = {});

} // namespace puri::run
