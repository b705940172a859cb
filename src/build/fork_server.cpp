#include "build/fork_server.hpp"

#include "build/failures.hpp"
#include "text/asset.hpp"

#include <algorithm>

namespace puri::run {
namespace {

/// A file that marks a build whose executable holds the server.
constexpr std::string_view server_mark = "forks";

Replacements server_sources() {
    return {{"process/fork_server.c", "fork_server.c"},
            {"process/serve.c", "serve.c"},
            {"process/snapshot.c", "snapshot.c"}};
}

} // namespace

BuildFolder fork_server(const std::string& compiler) {
    return installed(server_sources(), {compiler, "-O1", "-fPIE", "-fno-stack-protector", "-x", "c", "-c",
                                        "{build}/fork_server.c", "-o", "{build}/fork_server.o"});
}

BuildFolder server_library() try {
    const auto compiler = find_tool("gcc");
    if (!compiler) return nullptr;
    return installed(server_sources(), {*compiler, "-O1", "-fPIC", "-shared", "-fno-stack-protector", "-Wl,-z,now",
                                        "{build}/serve.c", "-o", "{build}/serve.so"});
} catch (const Error&) {
    return nullptr; // A script needs no compiler, so a broken one only makes its runs fork.
}

std::string fork_server_version() {
    std::string text;
    for (const auto& [name, file] : server_sources()) text += asset(name);
    return text;
}

Result link_fork_server(const Command& command, const Words& linking, const fs::path& folder) {
    const Result result = run_tool(command + linking);
    if (result.ok()) write_new_file(folder / server_mark, "");
    const bool refuses_static = !result.ok() && contains(result.errors, "-static");
    return is_link_failure(result) || refuses_static ? run_tool(command) : result;
}

void start_by_fork_server(Executable& program) {
    const fs::path& folder = *program.folders.front();
    if (std::error_code absent; !fs::exists(folder / server_mark, absent)) return;
    if (program.plain.words != Words{folder / "main"}) return;
    program.warm = program.plain;
    program.warm.environment.emplace_back("PURI_FORK_SERVER=1");
}

void serve_script_with(const fs::path& server, const Job& job, Executable& program) {
    const Words& run = job.tools.run;
    const auto script = std::ranges::find(run, "{source}");
    if (script == run.end()) return;
    program.warm = program.plain;
    program.warm.words.insert(program.warm.words.begin() + (script - run.begin()), server);
}

} // namespace puri::run
