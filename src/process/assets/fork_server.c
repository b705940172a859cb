/* Linked into a compiled program. Under PURI_FORK_SERVER it stops the process before the program's own
 * static initialisers, and each run goes on from there; otherwise the program starts as usual. */

#include "serve.c"

extern int __real_main(int count, char** words, char** environment);
extern void make_iostreams(void* token) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void release_iostreams(void* token) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
extern void rust_eh_personality(void) __attribute__((weak));

typedef void Initialiser(int count, char** words, char** environment);
extern Initialiser* __init_array_start[];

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
    if (take_variable(environment, "PURI_FORK_SERVER=")) take_arguments(words[0], puri_serve(run.request));
    /* Some runtimes take the arguments not from `main`, but in an initialiser that has run before this one. */
    if (run.count > 0 && rust_eh_personality)
        for (Initialiser** earlier = __init_array_start; *earlier != start; ++earlier)
            (*earlier)(run.count, run.words, environment);
    gap[0] = 0;
}
