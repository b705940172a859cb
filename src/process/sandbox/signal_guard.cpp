#include "process/sandbox/signal_guard.hpp"

#include "process/processes.hpp"
#include "process/sandbox/filter.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

namespace puri::run {
namespace {

/// The target is a process or a thread; if negative, the group that this process leads; and if 0, the sender's group.
bool may_send(const seccomp_notif& question) {
    const auto target = static_cast<pid_t>(question.data.args[0]);
    const bool from_warden = static_cast<pid_t>(question.pid) == getpid();
    return from_warden || target == 0 || descends_from(static_cast<pid_t>(std::labs(target)), getpid());
}

void answer_forever(int questions) {
    for (;;) {
        seccomp_notif question{};
        if (ioctl(questions, SECCOMP_IOCTL_NOTIF_RECV, &question) != 0) continue; // The sender was interrupted.
        seccomp_notif_resp answer{.id = question.id};
        if (may_send(question))
            answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
        else
            answer.error = -ESRCH;
        ioctl(questions, SECCOMP_IOCTL_NOTIF_SEND, &answer);
    }
}

void add_signal_rules(Filter& filter, std::uint32_t answer, pid_t warden) {
    for (const char* call : {"tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"}) filter.add(answer, call);
    filter.add(answer, "kill", {{0, SCMP_CMP_NE, 0}}); // Process 0 is the sender's own group.
    // The warden's is the only group that a program could join and that holds anyone else.
    filter.add(SCMP_ACT_ERRNO(EPERM), "setpgid", {argument_is(1, warden)});
}

} // namespace

int hold_signals() {
    Filter filter(SCMP_ACT_ALLOW);
    add_signal_rules(filter, SCMP_ACT_NOTIFY, getpid());
    return filter.load() == 0 ? filter.listener() : -1;
}

int refuse_signals(pid_t warden) {
    Filter filter(SCMP_ACT_ALLOW);
    add_signal_rules(filter, SCMP_ACT_ERRNO(EPERM), warden);
    return filter.load();
}

void guard_signals(int questions) {
    std::thread(answer_forever, questions).detach();
}

} // namespace puri::run
