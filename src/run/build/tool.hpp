#pragma once

#include "run/program.hpp"
#include "run/result.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace puri::run {

/// `text` with its replacements filled, in one pass: what is filled in is not searched again.
std::string filled(std::string_view text, const Replacements& replacements);
Command filled(Command command, const Replacements& replacements);

/// The value of an environment variable.
std::string variable_or_empty(const char* name);

/// puri's folder under the one that `variable` names, or else under `in_home`.
fs::path user_folder(const char* variable, const fs::path& in_home);

/// The absolute path of a program on PATH.
std::optional<fs::path> find_tool(const std::string& name);

/// A program that is installed with puri. Throws an Error if it is missing.
fs::path own_program(const std::string& name);

/// Text that changes when `tool` is replaced by another version.
std::string version_stamp(const fs::path& tool);

/// Runs a compiler or the like to its end, within a minute and 4 GB. `streams` are as for a Server.
Result run_tool(const Command& command, std::span<const int> streams = {});

} // namespace puri::run
