// Python and JavaScript, whose interpreters are given the source itself.

#include "run/job.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>

namespace puri::run {
namespace {

Built support() {
    return installed({{"run/sitecustomize.py", "sitecustomize.py"},
                      {"run/check_syntax.py", "check-syntax.py"},
                      {"run/fork_server.py", "fork-server.py"}});
}

/// The warm start is the plain one, with the interpreter given `server` before the source.
void serve_with(const fs::path& server, Program& program) {
    const Words& run = program.language.run;
    const auto script = std::ranges::find(run, "{source}");
    if (script == run.end()) return;
    program.warm = program.plain;
    program.warm.words.insert(program.warm.words.begin() + (script - run.begin()), server);
}

} // namespace

fs::path real_python(const fs::path& tool) {
    if (tool.parent_path().filename() != "shims") return tool;
    static std::mutex mutex;
    static std::map<fs::path, fs::path> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(tool)) {
        const Result result = run_tool({{tool, "-c", "import sys; sys.stdout.write(sys.executable)"}, {}});
        expect_success(tool, result);
        known[tool] = result.output;
    }
    return known[tool];
}

Result check_python(const Job& job, const fs::path& folder) {
    const Built scripts = support();
    return run_tool({{job.language.run[0], "-ES", *scripts / "check-syntax.py", job.file(folder)}, {}});
}

void finish_python(const Job& job, Program& program) {
    const fs::path& scripts = *program.folders.emplace_back(support());
    const char* users_path = std::getenv("PYTHONPATH");
    Words& environment = program.plain.environment;
    environment.push_back("PYTHONPATH=" + scripts.native() + (users_path ? std::string(":") + users_path : ""));
    environment.push_back("PURI_SOURCE_FOLDER=" + job.users_folder().native());
    serve_with(scripts / "fork-server.py", program);
}

void finish_javascript(Program& program) {
    serve_with(*program.folders.emplace_back(installed({{"run/host.cjs", "host.cjs"}})) / "host.cjs", program);
}

} // namespace puri::run
