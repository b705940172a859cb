// C, C++ and Rust. One executable serves both plain starts and, as a fork server, warm ones.

#include "run/job.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <future>
#include <mutex>
#include <utility>

namespace puri::run {
namespace {

/// Beside an executable that holds the fork server.
constexpr std::string_view server_mark = "forks";

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// The compiler's command as far as it bears on a precompiled header.
Words command_under(const Job& job, const std::string& standard) {
    Words words = job.language.compile;
    if (!standard.empty()) words.push_back(standard);
    words = words + job.flags();
    if (job.flavor == Flavor::normal) return words;
    // At a random address, the sanitizers of older compilers crash now and then on newer kernels.
    return words + Words{"-O0",
                         "-g1",
                         "-fsanitize=address,undefined,float-cast-overflow",
                         "-fno-sanitize=alignment,nonnull-attribute,vla-bound,vptr",
                         "-fno-sanitize-recover=all",
                         "-D_GLIBCXX_ASSERTIONS",
                         "-no-pie"};
}

Words standards_for(const Job& job) {
    const auto names_one = [](const std::string& word) { return word.starts_with("-std="); };
    const bool chosen = std::ranges::any_of(job.language.compile + job.flags(), names_one);
    return chosen || job.language.standards.empty() ? Words{""} : job.language.standards;
}

Words path_flags(const Job& job) {
    // The executable names its source without the folder, so the same text anywhere shares one build.
    Words flags{"-iquote", job.users_folder(), "-fmacro-prefix-map=" + (job.users_folder() / "").native() + "="};
    for (const fs::path& folder : job.source.include_paths) flags.push_back("-I" + fs::absolute(folder).native());
    return flags;
}

/// A standard header, as one command compiles it.
struct Header {
    std::string name;
    Words command;

    bool operator==(const Header&) const = default;
    Key key() const { return command + Words{name, version_stamp(command[0])}; }
};

/// The one that takes most of this build's time, if GCC could have it precompiled.
std::optional<Header> heavy_header(const Job& job, const Words& command) {
    const std::string compiler = fs::path(job.language.compile[0]).filename();
    if (!contains(compiler, "g++") || contains(compiler, "clang")) return std::nullopt;
    for (const char* name : {"bits/stdc++.h", "iostream"})
        if (contains(job.text, name)) return Header{name, command};
    return std::nullopt;
}

/// The headers that have been compiled the slow way.
class SlowHeaders {
public:
    void add(const Header& header) {
        const std::scoped_lock lock(mutex_);
        if (std::ranges::count(headers_, header) == 0) headers_.push_back(header);
    }
    std::vector<Header> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(headers_, {});
    }

private:
    std::mutex mutex_;
    std::vector<Header> headers_;
} slow_headers;

void precompile_header(const Header& header) {
    Cache().find_or_make(header.key(), [&](const fs::path& folder) {
        // GCC takes NAME.gch where it fits, and else this header, which leads on to the real one.
        const fs::path file = folder / header.name;
        make_folders(file.parent_path());
        write_new_file(file, fmt::format("#include_next <{}>\n", header.name));
        write_new_file(folder / "all.hpp", fmt::format("#include <{}>\n", header.name));
        const Blanks blanks{{"{source}", folder / "all.hpp"}, {"{build}", folder}};
        const Result result = run_tool(filled({header.command + Words{"-c"}, {}}, blanks));
        return result.ok() && std::rename((folder / "main").c_str(), (file.native() + ".gch").c_str()) == 0;
    });
}

Built fork_server(const std::string& compiler) {
    return installed({{"run/fork_server.c", "fork_server.c"}},
                     {compiler, "-O1", "-fPIE", "-fno-stack-protector", "-x", "c", "-c", "{build}/fork_server.c", "-o",
                      "{build}/fork_server.o"});
}

/// Builds with the flags that link the fork server in; where the linker objects, without them.
Result link_or_leave_out(const Words& linking, const Command& command, const fs::path& folder) {
    const Result result = run_tool({command.words + linking, {}});
    if (result.ok()) write_new_file(folder / server_mark, "");
    const bool refuses_static = !result.ok() && contains(result.errors, "-static");
    return is_link_failure(result) || refuses_static ? run_tool(command) : result;
}

Result compile_and_link(const Job& job, const Command& command, const fs::path& folder) {
    if (job.flavor == Flavor::sanitized || !job.language.warm) return run_tool(command);
    const Built server = fork_server(command.words[0]);
    Words linking{"-static", *server / "fork_server.o", "-Wl,--wrap=main"};
    if (find_tool("ld.gold")) linking.emplace_back("-fuse-ld=gold"); // It takes less than half the time.
    return link_or_leave_out(linking, command, folder);
}

Result compile_under(const Job& job, const std::string& standard, const fs::path& folder) {
    const Words words = command_under(job, standard);
    Command command = job.command(words, folder);
    command.words = command.words + path_flags(job);
    const std::optional<Header> header = heavy_header(job, words);
    const Built precompiled = header ? Cache().find(header->key()) : nullptr;
    if (precompiled) command.words.push_back("-I" + precompiled->native());
    Result result = compile_and_link(job, command, folder);
    if (result.ok() && header && !precompiled) slow_headers.add(*header);
    return result;
}

std::size_t count_errors(const Result& result) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = result.errors.find(" error: ", at + 1)) != std::string::npos;) ++count;
    return count;
}

} // namespace

Result compile_native(const Job& job, const fs::path& folder) {
    std::optional<Result> nearest; // The standard with the fewest errors is most likely the one that was meant.
    for (const std::string& standard : standards_for(job)) {
        Result result = compile_under(job, standard, folder);
        if (result.ok() || result.ending != Ending::exited || is_link_failure(result)) return result;
        const bool read_source = contains(result.errors, job.file(folder).native());
        if (!nearest || (read_source && count_errors(result) < count_errors(*nearest))) nearest = std::move(result);
    }
    return *nearest;
}

Result compile_rust(const Job& job, const fs::path& folder) {
    const Command command = job.compile_command(folder);
    const auto linker = find_tool("cc");
    if (!linker || !job.language.warm) return run_tool(command);
    const Built server = fork_server(*linker);
    return link_or_leave_out({"-Clink-arg=" + (*server / "fork_server.o").native(), "-Clink-arg=-Wl,--wrap=main",
                              "-Ctarget-feature=+crt-static"},
                             command, folder);
}

void finish_native(Program& program) {
    const fs::path& folder = *program.folders.front();
    if (std::error_code absent; !fs::exists(folder / server_mark, absent)) return;
    if (program.plain.words != Words{folder / "main"}) return;
    program.warm = program.plain;
    program.warm.environment.emplace_back("PURI_FORK_SERVER=1");
}

void precompile_headers(const std::function<void()>& before) {
    const std::vector<Header> headers = slow_headers.take();
    if (headers.empty() || !Cache().writable()) return;
    if (before) before();
    // Nobody asks these for their outcome: without the header, the next build is merely slower.
    std::vector<std::future<void>> work;
    work.reserve(headers.size());
    for (const Header& header : headers) work.push_back(std::async(std::launch::async, precompile_header, header));
}

} // namespace puri::run
