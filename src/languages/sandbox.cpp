#include "languages/sandbox.hpp"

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

/// Installed software, and what runtimes read as they start. The rest of /etc may hold passwords.
constexpr std::string_view system_patterns = R"(
    /usr/* /bin /sbin /lib* /opt /snap /nix/store /gnu/store /home/linuxbrew/.linuxbrew
    /etc/ld.so.* /etc/localtime /etc/timezone /etc/locale.alias /etc/passwd /etc/group /etc/nsswitch.conf
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.* /etc/crypto-policies /etc/java* /etc/python* /etc/pypy* /etc/clang*
    /etc/mono /etc/php* /etc/fpc* /dev/zero /dev/random /dev/urandom
    /proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm/transparent_hugepage)";

/// Rust's compilers, Python's packages from `pip install --user`, and asdf's choice of versions.
constexpr std::string_view in_home = ".rustup .local/lib .tool-versions";

/// Variables that list folders of a toolchain.
constexpr std::string_view folder_variables = R"(
    LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH PYTHONHOME PYTHONPATH PYENV_ROOT JAVA_HOME
    NODE_PATH RUSTUP_HOME GOROOT)";

/// The others that a program gets to see. Any other might hold a password.
constexpr std::string_view plain_variables = "PATH HOME TZ PYENV_VERSION RUSTUP_TOOLCHAIN";

void add_matches(Paths& paths, std::string_view pattern) {
    glob_t found{};
    if (glob(std::string(pattern).c_str(), 0, nullptr, &found) == 0)
        paths.insert(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
}

/// PREFIX/bin/tool needs all of PREFIX, unless that is a folder which the user shares with it.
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

Sandbox sandbox_for(const Language& language) {
    Paths paths;
    for (const std::string_view pattern : split_words(system_patterns)) add_matches(paths, pattern);
    for (const std::string_view name : split_words(in_home)) paths.insert(fs::path(variable_or_empty("HOME")) / name);
    // Tools call each other: rustc links with cc, and a folder's script may start any of them.
    for (const char* tool : {"cc", "as", "ld"}) add_tool(paths, tool);
    std::vector<Language> all = languages();
    all.push_back(language);
    for (const Language& each : all)
        for (const Words& command : {each.compile, each.run})
            if (!command.empty()) add_tool(paths, command[0]);
    const Words folders = settings_of(folder_variables);
    add_named_paths(paths, language.compile + language.flags + language.run + language.environment + folders);
    // ccache would write in the home folder, and the search for leaks traces the program.
    const Words unneeded{"CCACHE_DISABLE=1", "LSAN_OPTIONS=detect_leaks=0"};
    return {.readable = {paths.begin(), paths.end()},
            .writable = {"/dev/null"},
            .environment = settings_of(plain_variables) + folders + unneeded,
            .landlock_version = landlock_version()};
}

} // namespace puri::run
