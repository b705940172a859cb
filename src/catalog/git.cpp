#include "catalog/git.hpp"

#include "process/descriptor.hpp"
#include "process/interrupt.hpp"
#include "process/tool.hpp"
#include "text/unicode.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <sstream>
#include <thread>

namespace puri::catalog {
namespace {

run::Words git(run::Words words) {
    const auto tool = run::find_tool("git");
    if (!tool)
        throw Error(say("the archive is fetched with git, which is not installed",
                        "아카이브를 받으려면 git이 필요한데 설치되어 있지 않습니다"),
                    say("install it, as with `sudo apt install git`", "`sudo apt install git` 등으로 설치하세요"));
    // In a git hook, these would lead git to the user's own repository.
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

} // namespace

void clone_shallow(const std::string& origin, const fs::path& folder) {
    // Without --no-local, git would copy the whole history of a local repository.
    if (!run_in_view(git({"clone", "--depth=1", "--no-local", "--config=core.autocrlf=false", "--", origin, folder})))
        throw Error(say("git could not fetch {}", "git으로 받지 못했습니다: {}", visible(origin)),
                    say("nothing was changed. Check the network, or the address in PURI_ARCHIVE or settings.yaml",
                        "바뀐 것은 없습니다. 네트워크나 PURI_ARCHIVE, settings.yaml의 주소를 확인하세요"));
}

std::vector<fs::path> changed_files(const fs::path& clone) {
    const run::Result result =
        run::run_tool({git({"-C", clone, "--git-dir=.git", "ls-files", "-z", "--others", "--modified"})});
    if (!result.ok())
        throw Error(say("git cannot tell which files in {} are yours", "{}에서 직접 만든 파일을 가려낼 수 없습니다",
                        visible(clone.native())),
                    say("move that folder away, and update again", "그 폴더를 다른 곳으로 옮긴 뒤 다시 실행하세요"));
    std::vector<fs::path> files;
    std::istringstream names(result.output);
    for (std::string name; std::getline(names, name, '\0');)
        if (fs::exists(fs::symlink_status(clone / name))) files.emplace_back(name);
    return files;
}

} // namespace puri::catalog
