#include "process/tool.hpp"

#include "process/scratch.hpp"
#include "process/server.hpp"
#include "text/environment.hpp"
#include "text/words.hpp"

#include <cerrno>
#include <sstream>

namespace puri::run {
namespace {

bool is_program(const fs::path& file) {
    std::error_code absent;
    return fs::is_regular_file(file, absent) && access(file.c_str(), X_OK) == 0;
}

} // namespace

std::optional<fs::path> find_tool(const std::string& name) {
    if (contains(name, '/')) return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    std::istringstream folders(variable_or_empty("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');)
        if (const fs::path file = fs::path(folder) / name; is_program(file)) return fs::absolute(file);
    return std::nullopt;
}

fs::path own_program(const std::string& name) {
    const fs::path here = fs::read_symlink("/proc/self/exe").parent_path();
    for (const fs::path& folder : {here, here.parent_path() / "libexec/puri"})
        if (is_program(folder / name)) return folder / name;
    throw Error(say("cannot start {}, which belongs beside puri or in ../libexec/puri",
                    "{} 프로그램을 실행할 수 없습니다. puri와 같은 폴더나 ../libexec/puri에 있어야 합니다", name),
                say("install puri again", "puri를 다시 설치하세요"));
}

std::string version_stamp(const fs::path& tool) {
    std::error_code absent;
    return fmt::format("{} {} {}", fs::canonical(tool, absent).native(), fs::file_size(tool, absent),
                       fs::last_write_time(tool, absent).time_since_epoch().count());
}

std::string own_version_stamp() {
    return version_stamp("/proc/self/exe");
}

Result run_tool(const Command& command, std::span<const int> streams) {
    constexpr Limits limits{.cpu_seconds = 60, .memory_bytes = 4096 * megabyte, .file_bytes = 4096 * megabyte};
    constexpr std::uint64_t stack_bytes = 64 * megabyte;
    std::optional<Result> result = Server(command, Server::Kind::plain, stack_bytes, streams).run({}, limits, {});
    if (!result) throw cannot_run_programs(EAGAIN);
    return std::move(*result);
}

} // namespace puri::run
