#pragma once

#include "languages/program.hpp"
#include "process/result.hpp"

namespace puri::run {

// With assets/fork_server.c linked in, one executable serves both plain starts and warm ones.

/// A folder that holds fork_server.o.
BuildFolder fork_server(const std::string& compiler);

/// A folder that holds serve.so, the server's loop for an interpreter to load. Null without a working compiler.
BuildFolder server_library();

/// Text that changes with the server's code.
std::string fork_server_version();

/// Builds into `folder` with the flags that link the server in; where the linker objects, without them.
Result link_fork_server(const Command& command, const Words& linking, const fs::path& folder);

/// Gives the program its warm start, if the server was linked in.
void start_by_fork_server(Program& program);

} // namespace puri::run
