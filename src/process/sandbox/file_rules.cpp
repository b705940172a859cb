#include "process/sandbox/file_rules.hpp"

#include "process/scratch.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

namespace puri::run {
namespace {

using Rights = std::uint64_t;

// Kernel headers are often older than the kernel, so what came after version 1 is spelled out.
constexpr Rights first_rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr Rights move_between_folders = 1 << 13; // From version 2.
constexpr Rights change_length = 1 << 14;        // From version 3.
constexpr std::uint64_t signal_scope = 1 << 1;

struct Restrictions {
    Rights files = 0;
    Rights network = 0; ///< Unused: the filter of system calls refuses every socket.
    std::uint64_t scopes = 0;
};

constexpr Rights reading = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
/// No symbolic links or named pipes, which would mislead or block puri when it reads what a program has left.
constexpr Rights writing = reading | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                           LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                           LANDLOCK_ACCESS_FS_REMOVE_DIR | move_between_folders | change_length;
constexpr Rights for_folders_only = writing & ~(LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                                LANDLOCK_ACCESS_FS_WRITE_FILE | change_length);

Restrictions restrictions_in(int version) {
    return {.files = first_rights | (version >= 2 ? move_between_folders : 0) | (version >= 3 ? change_length : 0),
            .scopes = version >= landlock_with_signals ? signal_scope : 0};
}

Error refused(int error_number) {
    return cannot_confine(verbatim("Landlock: " + std::generic_category().message(error_number)));
}

std::vector<fs::path> private_folders() {
    const char* home = std::getenv("HOME");
    std::error_code absent;
    return {fs::canonical(home == nullptr ? "/" : home, absent), fs::canonical(temporary_folder(), absent)};
}

bool holds_any(const fs::path& folder, const std::vector<fs::path>& others) {
    std::error_code absent;
    const fs::path real = fs::canonical(folder, absent);
    return std::ranges::any_of(
        others, [&](const fs::path& other) { return std::ranges::mismatch(real, other).in1 == real.end(); });
}

bool is_on_root_disk(const struct stat& file) {
    struct stat root{};
    return stat("/", &root) == 0 && root.st_dev == file.st_dev;
}

void allow(FileRules& all, const fs::path& path, Rights rights) {
    Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (place.number() < 0 && errno == EMFILE) throw cannot_run_programs(errno);
    struct stat file{};
    if (fstat(place.number(), &file) != 0) return;
    if (!S_ISDIR(file.st_mode)) rights &= ~for_folders_only;
    const landlock_path_beneath_attr rule{rights, place.number()};
    if (syscall(SYS_landlock_add_rule, all.rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
        if (errno == EBADFD) return; // A pipe takes no rule, and needs none.
        throw refused(errno);
    }
    // Most are on the root disk, and holding them all for many workers would use up puri's descriptors.
    if (!is_on_root_disk(file)) all.places.push_back(std::move(place));
}

/// Root keeps only the right to ignore file permissions. The rules still decide which files it reaches.
bool drop_privileges() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, 2> held{};
    if (syscall(SYS_capget, &header, held.data()) != 0) return false;
    const std::uint32_t kept = held[0].effective & (1 << CAP_DAC_OVERRIDE);
    held = {{{.effective = kept, .permitted = kept}}};
    return syscall(SYS_capset, &header, held.data()) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

} // namespace

Error cannot_confine(const Message& reason) {
    return Error(
        say("cannot run programs in the sandbox: {}", "샌드박스에서 프로그램을 실행할 수 없습니다: {}", reason),
        say("if you trust the programs, add --no-sandbox to run them with all your rights",
            "믿을 수 있는 프로그램이라면 --no-sandbox를 붙여 내 권한 그대로 실행하세요"));
}

int landlock_version() {
    const long version = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version > 0) return static_cast<int>(version);
    if (errno == ENOSYS)
        throw cannot_confine(say("this kernel has no Landlock, which came with Linux 5.13",
                                 "이 커널에는 Linux 5.13부터 생긴 Landlock이 없습니다"));
    if (errno == EOPNOTSUPP)
        throw cannot_confine(
            say("Landlock was turned off when this kernel started", "이 커널은 Landlock이 꺼진 채로 부팅되었습니다"));
    throw refused(errno);
}

FileRules file_rules(const Sandbox& sandbox, const fs::path& run_folder) {
    const Restrictions restrictions = restrictions_in(sandbox.landlock_version);
    FileRules all{
        Descriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &restrictions, sizeof restrictions, 0)))};
    if (all.rules.number() < 0) throw errno == EMFILE ? cannot_run_programs(errno) : refused(errno);
    const std::vector<fs::path> closed = private_folders();
    for (const fs::path& path : sandbox.readable)
        if (!holds_any(path, closed)) allow(all, path, reading);
    for (const fs::path& path : sandbox.writable) allow(all, path, writing & restrictions.files);
    allow(all, run_folder, writing & restrictions.files);
    return all;
}

int obey_file_rules(int rules) {
    return drop_privileges() && syscall(SYS_landlock_restrict_self, rules, 0) == 0 ? 0 : errno;
}

} // namespace puri::run
