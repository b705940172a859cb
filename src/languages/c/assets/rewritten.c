/* Linked into a traced or switched C or C++ program. See code/trace.hpp and code/dialect.hpp.
 *
 * A program is free to have its own `read` or `time`, so nothing here calls the C library by such a name. */

#include <stdio.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>

extern long syscall(long number, ...);

enum { most_lines = 1 << 18, most_places = 1 << 16, spent_nanoseconds = 4000000 };

static struct {
    long visits, spent;
} lines[most_lines];

static long changes[4], line, since, depth, due_depth = 100, has_reported_a_value;

/* After the fork server, and before the program's own initialisers. */
__attribute__((constructor(102))) static void start(void) {
    char heading[33] = {0};
    long milliseconds = 0;
    syscall(SYS_read, 0, heading, 32);
    sscanf(heading, "%ld %ld %ld %ld %ld", changes, changes + 1, changes + 2, changes + 3, &milliseconds);
    const struct itimerval timer = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    syscall(SYS_setitimer, ITIMER_PROF, &timer, 0);
}

/* For each place, the change that is on there: 0 until it is reached, and -1 for none. */
static int picked[most_places];

/* Whether one of `numbers` is on. Each has a space after it. */
long puri_pick(long place, const char* numbers) {
    if (picked[place] != 0) return picked[place] > 0;
    int found = -1;
    for (int number = 0; *numbers; ++numbers) {
        for (int i = 0; i < 4 && *numbers == ' ' && number > 0; ++i)
            if (changes[i] == number) found = number;
        number = *numbers == ' ' ? 0 : 10 * number + *numbers - '0';
    }
    return (picked[place] = found) > 0;
}

long puri_picked(long place) {
    return picked[place];
}

/* A traced program has no changes. Given one all the same, it leaves out the clock, which costs more than most lines.
 */
static long nanoseconds(void) {
    if (changes[0] != 0) return 0;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

long puri_at(long next) {
    const long now = nanoseconds();
    for (lines[line].spent += line > 0 ? now - since : 0; lines[line].spent >= spent_nanoseconds;) {
        lines[line].spent -= spent_nanoseconds;
        dprintf(2, "puri spent %ld\n", line);
    }
    since = now;
    line = next % most_lines;
    const long visits = ++lines[line].visits;
    if ((visits & (visits - 1)) == 0 && __builtin_ctzl(visits) % 2 == 0) dprintf(2, "puri ran %ld %ld\n", line, visits);
    return 1;
}

/* Gives the caller's line, to which the time goes again after the call. */
long puri_enter(void) {
    if (++depth == due_depth) {
        due_depth += depth / 10;
        dprintf(2, "puri depth %ld\n", depth);
    }
    return line;
}

long puri_leave(const long* callers_line) {
    const long now = nanoseconds();
    lines[line].spent += now - since;
    since = now;
    line = *callers_line;
    return --depth;
}

long puri_index(long begin, long end, long index, long length) {
    if ((index < 0 || index >= length) && !has_reported_a_value++)
        dprintf(2, "puri index %ld %ld %ld %ld\n", begin, end, index, length);
    return index;
}

long puri_divisor(long begin, long end, long divisor) {
    if (divisor == 0 && !has_reported_a_value++) dprintf(2, "puri divisor %ld %ld\n", begin, end);
    return divisor;
}
