// What runs in the warden's process, and in the plain server that it forks.

#include "process/processes.hpp"
#include "process/sandbox/file_rules.hpp"
#include "process/sandbox/signal_guard.hpp"
#include "process/sandbox/system_calls.hpp"
#include "process/scratch.hpp"
#include "process/warden.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <tuple>

namespace puri::run {
namespace {

using protocol::Outcome;
using protocol::Reply;

std::int64_t microseconds(const timeval& time) {
    return time.tv_sec * 1'000'000 + time.tv_usec;
}

Reply run_plainly(const std::vector<char*>& words) {
    // In a group of its own, a program's kill(0, ...) reaches only itself.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const int failure = posix_spawn(&child, words[0], nullptr, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    if (failure != 0) return {Outcome::not_started, failure};

    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    siginfo_t other{};
    const bool others = waitid(P_ALL, 0, &other, WEXITED | WNOHANG | WNOWAIT) == 0;
    return {others ? Outcome::left_processes : Outcome::done, status,
            microseconds(usage.ru_utime) + microseconds(usage.ru_stime), usage.ru_maxrss};
}

void serve_plainly(std::span<char*> command) {
    fcntl(protocol::requests, F_SETFD, FD_CLOEXEC);
    fcntl(protocol::replies, F_SETFD, FD_CLOEXEC);
    std::array<char, protocol::most_request_bytes> request;
    for (Reply reply; write(protocol::replies, &reply, sizeof reply) > 0;) {
        const ssize_t size = read(protocol::requests, request.data(), request.size());
        if (size <= 0) return;
        std::vector<char*> words(command.begin(), command.end());
        for (char* word = request.data(); word < &request[size - 1]; word += std::strlen(word) + 1)
            words.push_back(word);
        words.push_back(nullptr);
        reply = run_plainly(words);
    }
}

void set_limit(int resource, rlim_t wanted) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// The server is confined once and its runs inherit that, so that a run costs no more than without a sandbox.
bool enter_sandbox(bool refuses_signals) {
    int failure = obey_file_rules(Warden::rules);
    if (failure == 0 && refuses_signals) failure = refuse_signals(getppid());
    if (failure == 0) failure = limit_system_calls();
    const Reply reply{Outcome::not_confined, failure};
    if (failure != 0) std::ignore = write(protocol::replies, &reply, sizeof reply);
    return failure == 0;
}

void become_server(const char* folder, std::string_view kind, const char* stack_bytes, std::span<char*> command) {
    closefrom(Warden::lifeline);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    set_limit(RLIMIT_STACK, std::strtoull(stack_bytes, nullptr, 10));
    set_limit(RLIMIT_CORE, 1); // Unlike 0, this also keeps crashes from the desktop's crash reporter.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (chdir(folder) != 0) return;
    if (kind == "warm")
        execv(command[0], command.data());
    else
        serve_plainly(command);
}

/// Takes the warden's command line.
void start_server(std::span<char*> words) {
    const long landlock = std::strtol(words[4], nullptr, 10);
    const bool needs_guard = landlock > 0 && landlock < landlock_with_signals;
    const int questions = needs_guard ? hold_signals() : -1;
    if (fork() == 0) {
        if (landlock == 0 || enter_sandbox(needs_guard && questions < 0))
            become_server(words[1], words[2], words[3], words.subspan(5));
        _exit(EXIT_FAILURE);
    }
    if (questions >= 0) guard_signals(questions);
}

void signal_descendants(int number) {
    for (const pid_t process : descendants(getpid())) kill(process, number);
}

/// While puri is suspended nobody enforces limits, so its programs are suspended with it.
void wait_for_release() {
    constexpr int glance_milliseconds = 200;
    pollfd lifeline{Warden::lifeline, POLLIN};
    for (bool was_suspended = false; poll(&lifeline, 1, glance_milliseconds) <= 0;) {
        const bool suspended = is_suspended(getppid());
        if (suspended || was_suspended) signal_descendants(suspended ? SIGSTOP : SIGCONT);
        was_suspended = suspended;
    }
}

/// Orphans become the warden's children, whatever session they have moved to, so none is left when it has no child.
void kill_descendants() {
    do {
        for (const pid_t process : descendants(getpid())) {
            kill(-process, SIGKILL); // A whole group at once outruns a program that forks without end.
            kill(process, SIGKILL);
        }
        while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
    } while (waitpid(-1, nullptr, WNOHANG) >= 0 && usleep(100) == 0);
}

} // namespace

void become_warden_if_asked(std::span<char*> words) {
    if (words.size() < 2 || words[0] != Warden::name || fcntl(Warden::lifeline, F_GETFD) < 0) return;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (words.size() > 5) start_server(words);
    close(protocol::replies);
    wait_for_release();
    kill_descendants();
    empty_folder(words[1]);
    rmdir(words[1]);
    _exit(EXIT_SUCCESS);
}

} // namespace puri::run
