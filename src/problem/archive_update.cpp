#include "problem/archive_update.hpp"

#include "problem/archive.hpp"
#include "problem/git.hpp"
#include "problem/leetcode.hpp"
#include "problem/titles.hpp"
#include "process/descriptor.hpp"
#include "process/interrupt.hpp"
#include "process/scratch.hpp"
#include "text/environment.hpp"
#include "text/settings.hpp"
#include "text/unicode.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdio>

namespace puri::problem {
namespace {

run::Descriptor locked(const fs::path& folder, const std::function<void()>& on_waiting) {
    run::Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    if (lock.number() < 0) throw cannot_read(folder, errno);
    if (flock(lock.number(), LOCK_EX | LOCK_NB) == 0) return lock;
    on_waiting();
    if (flock(lock.number(), LOCK_EX) != 0) throw cannot_write(folder, errno);
    return lock;
}

/// A link in the archive could point at one of the user's files, which puri would then read as a test or run.
void remove_outward_links(const fs::path& clone) {
    const std::string inside = fs::canonical(clone).native() + '/';
    std::vector<fs::path> outward;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(clone))
        if (std::error_code broken; entry.is_symlink() && !fs::canonical(entry, broken).native().starts_with(inside))
            outward.push_back(entry);
    for (const fs::path& link : outward) fs::remove(link);
}

std::vector<fs::path> copy_changes(const fs::path& from, const fs::path& to) {
    std::vector<fs::path> files = changed_files(from);
    for (const fs::path& file : files) {
        make_folders((to / file).parent_path());
        fs::remove_all(to / file);
        fs::copy(from / file, to / file, fs::copy_options::copy_symlinks | fs::copy_options::recursive);
    }
    return files;
}

/// Copies the archive's .git, which alone holds the user's branches, stashes and earlier versions of files.
fs::path copy_history(const fs::path& archive) {
    for (int number = 1;; ++number) {
        fs::path copy = archive.parent_path() / fmt::format("{}-{}.git", archive.filename().native(), number);
        if (fs::exists(fs::symlink_status(copy))) continue;
        fs::copy(archive / ".git", copy, fs::copy_options::copy_symlinks | fs::copy_options::recursive);
        return copy;
    }
}

const char* variable_for(Archive archive) {
    return archive == Archive::boj ? "PURI_ARCHIVE" : "PURI_ARCHIVE_LEETCODE";
}

} // namespace

std::string archive_origin(Archive archive) {
    if (std::string chosen = variable_or_empty(variable_for(archive)); !chosen.empty()) return chosen;
    if (archive == Archive::leetcode) return "https://github.com/doocs/leetcode";
    const Yaml settings = read_settings(settings_file());
    return settings["archive"] ? settings["archive"].text() : "https://github.com/testcase-ac/testcase-ac";
}

Update update_archive(Archive which, const std::string& origin, const std::function<void()>& on_waiting) {
    const fs::path archive = archive_folder(which);
    const fs::path drafts = archive.parent_path() / "updates";
    make_folders(drafts);
    const run::Descriptor lock = locked(drafts, on_waiting);
    run::empty_folder(drafts); // An update that was killed may have left a clone here.

    const run::InterruptCatcher catcher;
    const run::ScratchFolder draft(drafts);
    const fs::path clone = draft.path() / "archive";
    const Message where = which == Archive::boj ? say("PURI_ARCHIVE or settings.yaml", "PURI_ARCHIVE나 settings.yaml")
                                                : verbatim(variable_for(which));
    if (!clone_shallow(origin, clone, which == Archive::boj ? std::vector<std::string>() : leetcode_files()))
        throw Error(say("git could not fetch {}", "git으로 받지 못했습니다: {}", visible(origin)),
                    say("nothing was changed. Check the network, or the address in {}",
                        "바뀐 것은 없습니다. 네트워크나 {}의 주소를 확인하세요", where));
    remove_outward_links(clone);
    Update update{.problems = write_titles(which, clone)};
    if (update.problems == 0)
        throw Error(
            say("{} is no problem archive: it has no folder such as {}",
                "{}: {} 같은 폴더가 없으므로 문제 아카이브가 아닙니다", visible(origin),
                which == Archive::boj ? "testcase/boj/1000" : "solution/0000-0099/0001.Two Sum"),
            say("nothing was changed. Check the address in {}", "바뀐 것은 없습니다. {}의 주소를 확인하세요", where));
    if (has_archive(which)) update.kept = copy_changes(archive, clone);
    if (has_archive(which) && has_own_history(archive)) update.history = copy_history(archive);
    if (run::interrupted()) throw run::Interrupted();
    if (renameat2(AT_FDCWD, clone.c_str(), AT_FDCWD, archive.c_str(), has_archive(which) ? RENAME_EXCHANGE : 0) != 0)
        throw cannot_write(archive, errno);
    return update;
}

} // namespace puri::problem
