#include "languages/c/precompiled.hpp"

#include "build/cache.hpp"
#include "process/interrupt.hpp"
#include "process/tool.hpp"

#include <future>
#include <map>
#include <mutex>

namespace puri::run {
namespace {

std::mutex waiting_mutex;
std::map<Key, Header> waiting;

Key key_of(const Header& header) {
    return header.command + Words{header.name, header.text, version_stamp(header.command[0])};
}

void precompile(const Header& header) {
    Cache().find_or_make(key_of(header), [&](const fs::path& folder) {
        // GCC takes NAME.gch where it fits, and else this file, which is the real one or leads on to it.
        const fs::path file = folder / header.name;
        make_folders(file.parent_path());
        write_new_file(file, header.text.empty() ? fmt::format("#include_next <{}>\n", header.name) : header.text);
        write_new_file(folder / "all.hpp", fmt::format("#include <{}>\n", header.name));
        Command command{.words = header.command + Words{"-c", "-I{build}"}, .sandbox = header.sandbox};
        command.allow_writing(folder);
        const Result result = run_tool(filled(command, {{"{source}", folder / "all.hpp"}, {"{build}", folder}}));
        return result.ok() && std::rename((folder / "main").c_str(), (file.native() + ".gch").c_str()) == 0;
    });
}

} // namespace

BuildFolder find_precompiled(const Header& header) {
    return Cache().find(key_of(header));
}

void precompile_later(const Header& header) {
    const std::scoped_lock lock(waiting_mutex);
    waiting.emplace(key_of(header), header);
}

void precompile_headers(const std::function<void()>& before) {
    const std::scoped_lock lock(waiting_mutex);
    const auto headers = std::exchange(waiting, {});
    if (headers.empty() || !Cache().writable()) return;
    if (before) before();
    // Nobody asks these for their outcome: without the header, the next build is merely slower.
    std::vector<std::future<void>> work;
    work.reserve(headers.size());
    for (const auto& [key, header] : headers) work.push_back(in_background(precompile, header));
}

} // namespace puri::run
