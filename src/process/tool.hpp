#pragma once

#include "process/command.hpp"
#include "process/result.hpp"

#include <optional>
#include <span>

namespace puri::run {

/// The absolute path of a program on PATH.
std::optional<fs::path> find_tool(const std::string& name);

/// A program that is installed with puri. Throws an Error if it is missing.
fs::path own_program(const std::string& name);

/// Text that changes when `tool` is replaced by another version.
std::string version_stamp(const fs::path& tool);

/// Text that changes when puri itself is built again.
std::string own_version_stamp();

/// Runs a compiler or the like to its end, within a minute and 4 GB. `streams` are as for a Server.
Result run_tool(const Command& command, std::span<const int> streams = {});

} // namespace puri::run
