#include "build/support.hpp"

#include "build/cache.hpp"
#include "build/failures.hpp"
#include "process/interrupt.hpp"
#include "process/tool.hpp"
#include "text/asset.hpp"

#include <future>
#include <map>
#include <mutex>

namespace puri::run {
namespace {

std::mutex deferred_mutex;
std::map<Key, Support> deferred;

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

void defer_install(const Support& support) {
    if (!Cache().writable()) return;
    const std::scoped_lock lock(deferred_mutex);
    deferred.emplace(key_of(support), support);
}

bool has_deferred_installs() {
    const std::scoped_lock lock(deferred_mutex);
    return !deferred.empty();
}

void finish_deferred_installs() {
    const std::scoped_lock lock(deferred_mutex);
    std::vector<std::future<BuildFolder>> work; // No result is asked for: after a failure, builds are merely slower.
    work.reserve(deferred.size());
    for (const auto& [key, support] : std::exchange(deferred, {})) work.push_back(in_background(install, support));
}

} // namespace puri::run
