/* Linked into every C, C++ and Rust program. Under PURI_FORK_SERVER it stops the process before the program's own
 * static initialisers and forks it there for each run; otherwise the program starts as usual. See protocol.hpp.
 *
 * A program is free to have its own `read` or `fork`, so nothing here calls the C library by such a name. */

#define _GNU_SOURCE
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

enum { requests = 3, replies = 4, most_request_bytes = 1 << 16 };

extern long syscall(long number, ...);
extern int __fork(void);
extern int __real_main(int count, char** words, char** environment);
extern void make_iostreams(void* token) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void release_iostreams(void* token) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

/* These follow the program's own globals, and the C library's follow them. Without the fence, an index past an array
 * would quietly overwrite the library's locks, and hang a program that crashes when it is linked as usual. */
static struct {
    char fence[1 << 24];
    char request[most_request_bytes];
    char* words[most_request_bytes + 1];
    int count;
} run;

/* The linker sends the call of `main` here, which is the only way to give each run its own arguments. */
int __wrap_main(int count, char** words, char** environment) {
    return run.count > 0 ? __real_main(run.count, run.words, environment) : __real_main(count, words, environment);
}

/* Whether the variable was there. The program does not get to see it. */
static int take_variable(char** environment, const char* wanted) {
    for (; *environment; ++environment) {
        int at = 0;
        while (wanted[at] && (*environment)[at] == wanted[at]) ++at;
        if (wanted[at]) continue;
        for (; *environment; ++environment) environment[0] = environment[1];
        return 1;
    }
    return 0;
}

static void take_arguments(char* name, long size) {
    run.words[0] = name;
    run.count = 1;
    for (long at = 0; at < size - 1; ++at)
        if (at == 0 || run.request[at - 1] == '\0') run.words[run.count++] = &run.request[at];
    run.words[run.count] = 0;
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

/* Returns only in a child. */
__attribute__((noinline)) static void serve(char* name) {
    struct {
        int64_t left_processes, status, cpu_microseconds, peak_kilobytes;
    } reply = {0, 0, 0, 0};
    while (syscall(SYS_write, replies, &reply, sizeof reply) > 0) {
        const long size = syscall(SYS_read, requests, run.request, sizeof run.request);
        if (size <= 0) break;
        take_arguments(name, size);
        const int child = __fork();
        if (child < 0) break;
        if (child == 0) {
            syscall(SYS_setpgid, 0, 0);
            syscall(SYS_close, requests);
            syscall(SYS_close, replies);
            return;
        }
        int status = 0;
        struct rusage usage;
        siginfo_t other;
        if (syscall(SYS_wait4, child, &status, 0, &usage) != child) break;
        reply.left_processes = syscall(SYS_waitid, P_ALL, 0, &other, WEXITED | WNOHANG | WNOWAIT, 0) == 0;
        reply.status = status;
        reply.cpu_microseconds = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        reply.peak_kilobytes = usage.ru_maxrss;
    }
    syscall(SYS_exit_group, 0);
}

__attribute__((constructor(101))) static void start(int count, char** words, char** environment) {
    /* Serving happens below this gap, so that uninitialised variables find the same stack in every kind of start. */
    volatile char gap[1 << 13];
    gap[0] = (char)count;
    const uintptr_t page = 1 << 16; /* The largest in use. */
    syscall(SYS_mprotect, ((uintptr_t)run.fence + page) / page * page, sizeof run.fence - 2 * page, PROT_NONE);
    if (make_iostreams && release_iostreams) { /* Once, in place of once for each run. It reads and writes nothing. */
        make_iostreams(run.request);
        release_iostreams(run.request);
    }
    if (take_variable(environment, "PURI_FORK_SERVER=")) serve(words[0]);
    gap[0] = 0;
}
