#include "problem/git.hpp"

#include "process/descriptor.hpp"
#include "process/interrupt.hpp"
#include "process/tool.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <set>
#include <sstream>
#include <thread>

namespace puri::problem {
namespace {

run::Words git(run::Words words) {
    const auto tool = run::find_tool("git");
    if (!tool)
        throw Error(say("the archive is fetched with git, which is not installed",
                        "아카이브를 받으려면 git이 필요한데 설치되어 있지 않습니다"),
                    say("install it, as with `sudo apt install git`", "`sudo apt install git` 등으로 설치하세요"));
    // Inside a git hook these variables are set, and would point git at the user's own repository.
    words.insert(words.begin(), {"/usr/bin/env", "-uGIT_DIR", "-uGIT_WORK_TREE", "-uGIT_INDEX_FILE", *tool});
    return words;
}

/// Runs a command on puri's own terminal, and says whether it succeeded.
bool run_in_view(run::Words words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    pid_t child = 0;
    if (const int failure = posix_spawn(&child, pointers[0], nullptr, nullptr, pointers.data(), environ))
        throw run::cannot_run_programs(failure);
    int status = -1;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (run::interrupted()) kill(child, SIGTERM);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (run::interrupted()) throw run::Interrupted();
    return status == 0;
}

Error cannot_tell_whose(const fs::path& clone) {
    return Error(say("git cannot tell which files in {} are yours", "{}에서 직접 만든 파일을 가려낼 수 없습니다",
                     visible(clone.native())),
                 say("move that folder away, and update again", "그 폴더를 다른 곳으로 옮긴 뒤 다시 실행하세요"));
}

std::string ask_git(const fs::path& clone, run::Words words) {
    words.insert(words.begin(), {"-C", clone, "--git-dir=.git"});
    run::Result result = run::run_tool({git(std::move(words))});
    if (!result.ok()) throw cannot_tell_whose(clone);
    return std::move(result.output);
}

/// The commits that came from the origin. git lists them in .git/shallow, which the user's own commits do not change.
run::Words fetched_commits(const fs::path& clone) {
    if (!fs::exists(clone / ".git/shallow")) throw cannot_tell_whose(clone);
    const std::string list = read_bytes(clone / ".git/shallow");
    const auto commits = split_words(list);
    return {commits.begin(), commits.end()};
}

} // namespace

bool clone_shallow(const std::string& origin, const fs::path& folder, const std::vector<std::string>& patterns) {
    // Without --no-local, git would copy the whole history of a local repository.
    run::Words clone{"clone", "--depth=1", "--no-local", "--config=core.autocrlf=false", "--", origin, folder};
    if (patterns.empty()) return run_in_view(git(clone));
    clone.insert(clone.begin() + 1, {"--filter=blob:none", "--no-checkout"});
    // A local repository sends every file unless it is told that it may leave some out.
    if (const std::string server = "git -c uploadpack.allowFilter=true upload-pack";
        origin.starts_with("file://") || fs::is_directory(origin))
        clone.insert(clone.begin() + 1, {"--upload-pack=" + server, "--config=remote.origin.uploadpack=" + server});
    run::Words choose{"-C", folder, "sparse-checkout", "set", "--no-cone"};
    choose.insert(choose.end(), patterns.begin(), patterns.end());
    return run_in_view(git(clone)) && run_in_view(git(choose)) &&
           run_in_view(git({"-C", folder, "checkout", "--quiet"}));
}

std::vector<fs::path> changed_files(const fs::path& clone) {
    std::string listed = ask_git(clone, {"ls-files", "-z", "--others"});
    for (const std::string& commit : fetched_commits(clone))
        listed += ask_git(clone, {"diff", "-z", "--name-only", "--no-renames", commit, "--"});
    std::set<fs::path> files;
    std::istringstream names(listed);
    for (std::string name; std::getline(names, name, '\0');)
        if (fs::exists(fs::symlink_status(clone / name))) files.emplace(name);
    return {files.begin(), files.end()};
}

bool has_own_history(const fs::path& clone) {
    run::Words words{"rev-list", "--max-count=1", "--all", "--not"};
    std::ranges::move(fetched_commits(clone), std::back_inserter(words));
    return !ask_git(clone, words).empty() || !ask_git(clone, {"diff", "--cached", "--name-only"}).empty();
}

} // namespace puri::problem
