#pragma once

#include "build/job.hpp"

namespace puri::run {

// With process/assets/fork_server.c linked in, one executable serves both plain starts and warm ones.

/// A folder that holds fork_server.o.
BuildFolder fork_server(const std::string& compiler);

/// A folder that holds serve.so, the server's loop for an interpreter to load. Null without a working compiler.
BuildFolder server_library();

/// Text that changes with the server's code.
std::string fork_server_version();

/// Builds into `folder` with the flags that link the server in; where the linker objects, without them.
Result link_fork_server(const Command& command, const Words& linking, const fs::path& folder);

/// Gives the program its warm start, if the server was linked in.
void start_by_fork_server(Executable& program);

/// Gives a script its warm start: the plain command, with `server` before the source.
void serve_script_with(const fs::path& server, const Job& job, Executable& program);

} // namespace puri::run
