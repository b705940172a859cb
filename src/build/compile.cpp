#include "build/compile.hpp"

#include "build/failures.hpp"
#include "build/fork_server.hpp"
#include "process/interrupt.hpp"
#include "process/scratch.hpp"

#include <atomic>
#include <list>
#include <mutex>

namespace puri::run {
namespace {

/// Lists a file among the builds under way while it lives.
class UnderWay {
public:
    explicit UnderWay(const fs::path& file) {
        const std::scoped_lock lock(mutex);
        place_ = files.insert(files.end(), file);
    }
    UnderWay(const UnderWay&) = delete;
    UnderWay& operator=(const UnderWay&) = delete;
    ~UnderWay() {
        const std::scoped_lock lock(mutex);
        files.erase(place_);
    }

    static inline std::mutex mutex;
    static inline std::list<fs::path> files;

private:
    std::list<fs::path>::iterator place_;
};

Key key_for(const Job& job, const Builder& builder) {
    const Toolchain& tools = job.tools;
    Key key{tools.name,
            fs::absolute(job.source.file),
            job.text,
            job.copy_name,
            std::to_string(static_cast<int>(job.flavor)),
            job.sandbox ? "in the sandbox" : "free",
            tools.warm ? "warm" : "plain"};
    for (const Words& words : {tools.compile, job.flags(), job.preamble, tools.standards, builder.surroundings(job)}) {
        key.push_back(std::to_string(words.size()));
        key.insert(key.end(), words.begin(), words.end());
    }
    for (const Words& command : {tools.compile, tools.run})
        if (needs_tool(command)) key.push_back(version_stamp(command[0]));
    for (const auto& [from, to] : job.source.replacements) key.insert(key.end(), {from, to});
    // Another version of puri may build differently.
    key.insert(key.end(), {PURI_VERSION, fork_server_version()});
    if (job.flavor != Flavor::normal && job.flavor != Flavor::sanitized) key.push_back(own_version_stamp());
    return key;
}

/// In the sandbox a linker cannot change the mode of what it has made.
void make_executable(const fs::path& folder) {
    std::error_code gone;
    for (fs::recursive_directory_iterator at(folder, gone), end; at != end; at.increment(gone))
        fs::permissions(*at, fs::perms::owner_all, fs::perm_options::add, gone);
}

Result compile_in(const fs::path& folder, const Job& job, const Builder& builder) {
    if (!job.copy_name.empty()) {
        make_folders(job.file(folder).parent_path());
        write_new_file(job.file(folder), job.text);
    }
    const UnderWay under_way(job.source.file);
    // Trimming looks at every entry, which takes less time than any compiler does.
    constexpr unsigned builds_between_trims = 16;
    static std::atomic<unsigned> builds = 0;
    [[maybe_unused]] const auto trimming =
        builds++ % builds_between_trims == 0 ? in_background([] { Cache().trim(); }) : std::future<void>();
    Result result = builder.compile(job, folder);
    if (job.sandbox) make_executable(folder);
    return result;
}

Error broken_tool(const Job& job, const Result& result) {
    Error error = does_not_work(job.tools.compile.empty() ? job.tools.run[0] : job.tools.compile[0], result);
    if (job.sandbox && contains(result.errors, "Permission denied"))
        error.advice =
            say("the sandbox may hide a part of it; if you trust the programs, add --no-sandbox",
                "샌드박스가 그 일부를 가렸을 수 있습니다. 믿을 수 있는 프로그램이라면 --no-sandbox를 붙이세요");
    return error;
}

/// The log of a failed build.
std::optional<std::string> error_in(const Result& result, const Job& job, const Builder& builder,
                                    const fs::path& folder) {
    const std::string path = job.source.file;
    if (result.ok()) {
        const auto missing = builder.missing_entry(job, folder);
        return missing ? std::optional(path + ": error: " + *missing + '\n') : std::nullopt;
    }
    expect_free_space(result, folder);
    if (result.broke_a_limit()) return path + ": error: the compiler needed more than a minute or 4 GB\n";
    const std::string log = result.output.substr(0, 1 << 16) + result.errors;
    const fs::path file = job.file(folder);
    if (job.log_names_file && !contains(log, file.filename().native()) && !is_link_failure(result))
        throw broken_tool(job, result);
    // Some compilers name the file by its path from their working folder.
    const std::string relative = "../" + file.lexically_relative(temporary_folder()).native();
    return filled(log, {{relative, path}, {file, path}, {folder.native() + "/", ""}});
}

} // namespace

Result Builder::compile(const Job& job, const fs::path& folder) const {
    return job.tools.compile.empty() ? Result{} : run_tool(job.compile_command(folder));
}

std::variant<BuildFolder, CompileError> compiled(const Job& job, const Builder& builder, std::string_view bytes) {
    std::optional<std::string> error;
    BuildFolder folder = find_current_or_make(key_for(job, builder), [&](const fs::path& empty) -> Dependencies {
        error = error_in(compile_in(empty, job, builder), job, builder, empty);
        // If the file was saved meanwhile, what was compiled is not what the key stands for.
        if (error || (job.copy_name.empty() && bytes != read_bytes(job.source.file, most_source_bytes)))
            return std::nullopt;
        return builder.dependencies(job, empty);
    });
    if (error) return CompileError{*error, job.own_text};
    return folder;
}

bool needs_tool(const Words& command) {
    return !command.empty() && !contains(command[0], "{");
}

std::vector<fs::path> builds_under_way() {
    const std::scoped_lock lock(UnderWay::mutex);
    return {UnderWay::files.begin(), UnderWay::files.end()};
}

} // namespace puri::run
