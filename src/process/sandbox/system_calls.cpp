#include "process/sandbox/system_calls.hpp"

#include "process/sandbox/filter.hpp"
#include "text/words.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

// Whatever is not listed fails as it would on a kernel that lacks it, which every runtime is ready for. So a call that
// a later kernel adds opens no hole. Among those left out are ptrace, io_uring, mount, keyctl and System V's IPC.

namespace puri::run {
namespace {

constexpr std::string_view open_files = R"(
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range dup dup2 dup3
    fstat fstatfs ftruncate fallocate fsync fdatasync flock fadvise64 sendfile splice copy_file_range getdents64 fchdir
    pipe pipe2 memfd_create eventfd2 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait
    epoll_pwait sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt)";
/// Landlock decides whether those that change a file may do so.
constexpr std::string_view paths = R"(
    stat lstat newfstatat statx statfs access faccessat faccessat2 readlink readlinkat getcwd chdir umask creat
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat execve execveat)";
constexpr std::string_view memory = R"(
    brk mmap munmap mremap mprotect madvise mincore msync mlock munlock membarrier get_mempolicy pkey_alloc pkey_free
    pkey_mprotect)";
constexpr std::string_view processes = R"(
    fork vfork exit exit_group wait4 waitid futex set_tid_address set_robust_list rseq arch_prctl prctl personality
    sched_yield getrlimit setrlimit setpgid setsid restart_syscall)";
/// Landlock, or else the signal guard, decides whom those that send one may reach.
constexpr std::string_view signal_calls = R"(
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack signalfd4 pause
    kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo)";
constexpr std::string_view clocks = R"(
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times alarm getitimer setitimer timer_create
    timer_settime timer_gettime timer_delete timerfd_create timerfd_settime timerfd_gettime)";
constexpr std::string_view questions = R"(
    getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid getgroups capget
    getrusage getpriority getcpu getrandom uname sysinfo sched_getaffinity sched_getparam sched_getscheduler
    sched_get_priority_min sched_get_priority_max)";
/// Landlock cannot keep these inside the run folder. Linkers and copies of files fail if they do, so they succeed and
/// do nothing.
constexpr std::string_view pretended = "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat";
/// Some runtimes stop if they may not set their threads' priority. These too succeed and do nothing.
constexpr std::string_view scheduling = "sched_setscheduler sched_setparam";
/// Code that copies files handles a disk without extended attributes, but not a kernel without these calls.
constexpr std::string_view attributes = "listxattr llistxattr flistxattr getxattr lgetxattr fgetxattr";

void add_all(Filter& filter, std::uint32_t answer, std::string_view calls) {
    for (const std::string_view call : split_words(calls)) filter.add(answer, std::string(call).c_str());
}

/// Before version 3, Landlock lets a file be emptied by opening it for reading with O_TRUNC.
void allow_opening(Filter& filter, const char* call, unsigned flags) {
    filter.add(SCMP_ACT_ALLOW, call, {argument_is(flags, 0, O_TRUNC)});
    for (const int mode : {O_WRONLY, O_RDWR}) filter.add(SCMP_ACT_ALLOW, call, {argument_is(flags, mode, O_ACCMODE)});
}

/// Not F_SETOWN, which sends signals, nor what types into a terminal or changes a file's attributes.
void allow_controls(Filter& filter) {
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW,
                              F_GETPIPE_SZ, F_SETPIPE_SZ})
        filter.add(SCMP_ACT_ALLOW, "fcntl", {argument_is(1, command)});
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
        filter.add(SCMP_ACT_ALLOW, "ioctl", {argument_is(1, request)});
}

/// Runtimes use a connected pair of sockets as a pipe. A datagram pair is refused, since it can send to any address.
void refuse_sockets(Filter& filter) {
    constexpr int kind_bits = 0xf;
    filter.add(SCMP_ACT_ERRNO(EACCES), "socket");
    for (const int kind : {SOCK_STREAM, SOCK_SEQPACKET})
        filter.add(SCMP_ACT_ALLOW, "socketpair", {argument_is(0, AF_UNIX), argument_is(1, kind, kind_bits)});
}

} // namespace

int limit_system_calls() {
    Filter filter(SCMP_ACT_ERRNO(ENOSYS));
    for (const std::string_view calls : {open_files, paths, memory, processes, signal_calls, clocks, questions})
        add_all(filter, SCMP_ACT_ALLOW, calls);
    for (const std::string_view calls : {pretended, scheduling}) add_all(filter, SCMP_ACT_ERRNO(0), calls);
    add_all(filter, SCMP_ACT_ERRNO(ENOTSUP), attributes);
    allow_opening(filter, "open", 1);
    allow_opening(filter, "openat", 2);
    allow_controls(filter);
    refuse_sockets(filter);
    filter.add(SCMP_ACT_ALLOW, "clone", {argument_is(0, 0, CLONE_NEWUSER)});
    // Process 0 is the caller itself.
    for (const char* call : {"prlimit64", "sched_setaffinity"}) filter.add(SCMP_ACT_ALLOW, call, {argument_is(0, 0)});
    return filter.load();
}

} // namespace puri::run
