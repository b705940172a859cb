#include "process/sandbox/tool_needs.hpp"

#include "process/sandbox/file_rules.hpp"
#include "process/tool.hpp"
#include "text/environment.hpp"
#include "text/words.hpp"

#include <glob.h>

#include <set>
#include <sstream>

namespace puri::run {
namespace {

using Paths = std::set<fs::path>;

/// Installed software, and what any runtime reads as it starts. The rest of /etc may hold passwords.
constexpr ToolNeeds system_needs{R"(
    /usr/* /bin /sbin /lib* /opt /snap /nix/store /gnu/store /home/linuxbrew/.linuxbrew .local/lib .tool-versions
    /etc/ld.so.* /etc/localtime /etc/timezone /etc/locale.alias /etc/passwd /etc/group /etc/nsswitch.conf
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.* /etc/crypto-policies /dev/zero /dev/random /dev/urandom
    /proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm/transparent_hugepage)",
                                 "LD_LIBRARY_PATH LIBRARY_PATH", "PATH HOME TZ"};

void add_matches(Paths& paths, std::string_view pattern) {
    if (!pattern.starts_with('/')) {
        paths.insert(fs::path(variable_or_empty("HOME")) / pattern);
        return;
    }
    glob_t found{};
    if (glob(std::string(pattern).c_str(), 0, nullptr, &found) == 0)
        paths.insert(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
}

/// PREFIX/bin/tool needs all of PREFIX, unless PREFIX may also hold the user's own files and passwords.
void add_installation(Paths& paths, const fs::path& tool) {
    const fs::path folder = tool.parent_path();
    const fs::path prefix = folder.parent_path();
    paths.insert(tool);
    if (folder.filename() != "bin" && folder.filename() != "shims") return;
    paths.insert({prefix / "lib", prefix / "libexec", prefix / "include"});
    if (prefix.filename() != ".local" && prefix.filename() != ".cargo") paths.insert(prefix);
}

void add_tool(Paths& paths, const std::string& name) {
    const auto tool = find_tool(name);
    if (!tool) return;
    std::error_code absent;
    add_installation(paths, tool->lexically_normal());
    add_installation(paths, fs::canonical(*tool, absent));
}

/// The absolute paths in words such as -I/opt/library and NAME=/one:/two.
void add_named_paths(Paths& paths, const Words& words) {
    for (const std::string& word : words) {
        std::istringstream parts(word);
        for (std::string part; std::getline(parts, part, ':');) {
            const auto slash = part.find('/');
            if (slash == std::string::npos || contains(part, '{')) continue;
            const bool after_flag = slash == 2 && part[0] == '-';
            if (slash == 0 || after_flag || part[slash - 1] == '=') paths.insert(part.substr(slash));
        }
    }
}

Words settings_of(std::string_view variables) {
    Words settings;
    for (const std::string_view name : split_words(variables))
        if (const std::string value = variable_or_empty(std::string(name).c_str()); !value.empty())
            settings.push_back(fmt::format("{}={}", name, value));
    return settings;
}

} // namespace

Sandbox sandbox_for(const Words& tools, const Words& arguments, std::vector<ToolNeeds> needs) {
    needs.push_back(system_needs);
    Paths paths;
    Words environment;
    for (const ToolNeeds& each : needs) {
        for (const std::string_view pattern : split_words(each.paths)) add_matches(paths, pattern);
        const Words folders = settings_of(each.folder_variables);
        add_named_paths(paths, folders);
        environment = environment + folders + settings_of(each.variables);
    }
    for (const std::string& tool : tools) add_tool(paths, tool);
    add_named_paths(paths, arguments);
    // ccache would write in the home folder, and the search for leaks traces the program.
    return {.readable = {paths.begin(), paths.end()},
            .writable = {"/dev/null"},
            .environment = environment + Words{"CCACHE_DISABLE=1", "LSAN_OPTIONS=detect_leaks=0"},
            .landlock_version = landlock_version()};
}

} // namespace puri::run
