#include "run/build/precompiled.hpp"

#include "run/build/cache.hpp"
#include "run/build/tool.hpp"

#include <algorithm>
#include <future>
#include <mutex>

namespace puri::run {
namespace {

std::mutex waiting_mutex;
std::vector<Header> waiting;

Key key_of(const Header& header) {
    return header.command + Words{header.name, version_stamp(header.command[0])};
}

void precompile(const Header& header) {
    Cache().find_or_make(key_of(header), [&](const fs::path& folder) {
        // GCC takes NAME.gch where it fits, and else this header, which leads on to the real one.
        const fs::path file = folder / header.name;
        make_folders(file.parent_path());
        write_new_file(file, fmt::format("#include_next <{}>\n", header.name));
        write_new_file(folder / "all.hpp", fmt::format("#include <{}>\n", header.name));
        const Replacements paths{{"{source}", folder / "all.hpp"}, {"{build}", folder}};
        const Result result = run_tool(filled({header.command + Words{"-c"}, {}}, paths));
        return result.ok() && std::rename((folder / "main").c_str(), (file.native() + ".gch").c_str()) == 0;
    });
}

} // namespace

BuildFolder find_precompiled(const Header& header) {
    return Cache().find(key_of(header));
}

void precompile_later(const Header& header) {
    const std::scoped_lock lock(waiting_mutex);
    if (std::ranges::count(waiting, header) == 0) waiting.push_back(header);
}

void precompile_headers(const std::function<void()>& before) {
    const std::scoped_lock lock(waiting_mutex);
    const std::vector<Header> headers = std::exchange(waiting, {});
    if (headers.empty() || !Cache().writable()) return;
    if (before) before();
    // Nobody asks these for their outcome: without the header, the next build is merely slower.
    std::vector<std::future<void>> work;
    work.reserve(headers.size());
    for (const Header& header : headers) work.push_back(std::async(std::launch::async, precompile, header));
}

} // namespace puri::run
