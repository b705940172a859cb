#include "build/support.hpp"

#include "build/cache.hpp"
#include "build/failures.hpp"
#include "process/tool.hpp"
#include "text/asset.hpp"

#include <atomic>

namespace puri::run {
namespace {

/// Keeps room in the cache for one precompiled header, beside those that other threads are making.
class Room {
public:
    Room() { Cache().trim(Cache::trimmed_bytes - std::min<std::uint64_t>(++count, 4) * most_header_bytes); }
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room() { --count; }

private:
    static constexpr std::uint64_t most_header_bytes = 130 * megabyte;
    static inline std::atomic<std::uint64_t> count = 0;
};

Key key_of(const Support& support) {
    Key key = support.command.words;
    if (!key.empty()) key.push_back(version_stamp(key[0]));
    for (const auto& [name, text] : support.files) key.insert(key.end(), {name, text});
    return key;
}

BuildFolder install(const Support& support) {
    return Cache().find_or_make(key_of(support), [&](const fs::path& folder) {
        for (const auto& [name, text] : support.files) {
            make_folders((folder / name).parent_path());
            write_new_file(folder / name, text);
        }
        Command command = filled(support.command, {{"{build}", folder}});
        command.allow_writing(folder);
        if (!command.words.empty()) expect_success(command.words[0], run_tool(command));
        return true;
    });
}

} // namespace

BuildFolder installed(const Replacements& assets, const Words& then) {
    Support support{.command = {then}};
    for (const auto& [name, file] : assets) support.files.emplace_back(file, asset(name));
    return install(support);
}

BuildFolder find_installed(const Support& support) {
    return Cache().find(key_of(support));
}

BuildFolder precompile(const Support& support) try {
    if (BuildFolder found = find_installed(support); found || !Cache().writable()) return found;
    const Room room;
    return install(support);
} catch (const Error&) {
    return nullptr;
}

} // namespace puri::run
