/* Linked into a watched C or C++ program: logs each step of it. See steps/log.hpp.
 *
 * A program is free to have its own `write` or `time`, so nothing here calls the C library by such a name. It takes
 * nothing from the program's heap either. */

#include "watch_values.c"

#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <sys/syscall.h>

extern long syscall(long number, ...);
extern long puri_held_output(int flushes) __attribute__((weak));

enum { most_keys = 64, most_instances = 1 << 20, mark_count = 1 << 20, block_count = 1 << 16 };
enum { thorough_cells = 5000000, cells_per_step = 32 };

/* One life of a variable: a recursive function's has several at once. */
typedef struct Instance {
    int variable;
    const char* address;
    Type type, rows[2];
    unsigned unwritten; /* A serial number, while some of it may lack a value. */
    int is_touched;     /* Something may have written a part of it. */
    long offset;        /* Of the element that the keys so far lead to. */
    struct Instance* outer;
} Instance;

typedef struct {
    int first_site, last_site; /* Its scope. The last is -1 for a global. */
    Instance global, *latest;
    char* text;
    long length, cells, due;
    uint64_t hash; /* Of the last quick look, or 0. */
} Variable;

typedef struct {
    int site, variable, writes, keys;
} Access;

typedef struct {
    int site;
    Instance* first; /* Of its own variables. */
} Call;

static struct {
    char fence[1 << 20]; /* An index past one of the program's arrays must not reach the rest. */
    pthread_mutex_t lock;
    long log, most_steps, steps, cells, written, keys, variable_count, access_count, last_line;
    const void* thread;
    Variable* variables;
    Access* accesses;
    int *lines, *first_access; /* By site. */
    unsigned serial, *marks;
    char rows[4 * text_room];
    long rows_length;
} watch;

static struct {
    const void* address;
    unsigned long size;
} blocks[block_count];

static __thread Call* call;
static __thread Instance* top; /* Past the last of this thread's variables. */
static __thread sigjmp_buf* escape;

static void* reserve(unsigned long bytes) {
    return mmap(0, bytes + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

static void send_rows(void) {
    if (watch.rows_length > 0) syscall(SYS_write, watch.log, watch.rows, watch.rows_length);
    watch.rows_length = 0;
}

#define ROW(format, ...)                                                                                               \
    (watch.rows_length > 2 * text_room ? send_rows() : (void)0,                                                        \
     watch.rows_length += sprintf(watch.rows + watch.rows_length, format "\n", ##__VA_ARGS__))

/* A wild pointer ends the look, and not the program. A real crash keeps what the program has printed. */
static void on_signal(int number) {
    if (escape) siglongjmp(*escape, 1);
    fflush(stdout);
    if (puri_held_output) puri_held_output(1);
    signal(number, SIG_DFL);
    syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), number);
}

static void read_plan(void) {
    const unsigned long most_rows = strlen(puri_plan) / 8;
    watch.variables = reserve(most_rows * sizeof(Variable));
    watch.accesses = reserve(most_rows * sizeof(Access));
    watch.lines = reserve(most_rows * sizeof(int));
    watch.first_access = reserve(most_rows * sizeof(int));
    int sites = 0;
    for (const char* row = puri_plan; *row; row = strchr(row, '\n') + 1) {
        char* rest = strchr(row, ' ');
        const int first = (int)strtol(rest, &rest, 10), second = (int)strtol(rest, &rest, 10);
        if (*row == 'v')
            watch.variables[watch.variable_count++] = (Variable){first, second, .text = reserve(text_room)};
        if (*row == 's') watch.first_access[sites] = (int)watch.access_count, watch.lines[sites++] = first;
        if (*row != 'a') continue;
        Access* access = &watch.accesses[watch.access_count++];
        *access = (Access){first, second, rest[1] != 'r'};
        for (; *rest != '\n'; ++rest) access->keys += *rest == '#';
    }
}

static void start(void) {
    watch.log = syscall(SYS_openat, AT_FDCWD, getenv("PURI_STEPS_LOG"), O_WRONLY | O_CREAT | O_APPEND, 0600);
    watch.most_steps = atol(getenv("PURI_MOST_STEPS"));
    watch.marks = reserve(mark_count * sizeof(unsigned));
    syscall(SYS_write, watch.log, puri_plan, strlen(puri_plan));
    read_plan();
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NODEFER};
    const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL};
    for (int at = 0; at < 5; ++at) sigaction(numbers[at], &action, 0);
}

static void begin_event(void) {
    pthread_mutex_lock(&watch.lock);
    if (!watch.variables) start();
    if (!call) {
        call = reserve(most_instances * sizeof(Call));
        *call = (Call){-1, top = reserve(most_instances * sizeof(Instance))};
    }
    if (watch.thread != &call) ROW("thread %lu", (unsigned long)&call);
    watch.thread = &call;
}

static void end_event(void) {
    send_rows();
    pthread_mutex_unlock(&watch.lock);
}

static int was_written(const void* address, unsigned serial) {
    return watch.marks[(uintptr_t)address % mark_count] == serial;
}

static unsigned long block_of(const void* address) {
    return (uintptr_t)address / 16 % block_count;
}

static unsigned long bytes_after(const void* address) {
    if (blocks[block_of(address)].address == address) return blocks[block_of(address)].size;
    for (long number = 0; number < watch.variable_count; ++number) {
        const Instance* array = watch.variables[number].latest;
        if (array && array->type.kind == '[' && (uintptr_t)address - (uintptr_t)array->address < array->type.size)
            return array->address + array->type.size - (const char*)address;
    }
    return 0;
}

static void* remember_block(void* address, unsigned long size) {
    blocks[block_of(address)].address = address;
    blocks[block_of(address)].size = size;
    return address;
}

/* The linker sends these here, so that an array on the heap has a length. */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size), *__real_realloc(void* old, size_t size);

void* __wrap_malloc(size_t size) {
    return remember_block(__real_malloc(size), size);
}

void* __wrap_calloc(size_t count, size_t size) {
    return remember_block(__real_calloc(count, size), count * size);
}

void* __wrap_realloc(void* old, size_t size) {
    return remember_block(__real_realloc(old, size), size);
}

/* Leaves the value in `look.text`. */
static void write_value(const void* value, const Type* type, unsigned unwritten, int is_quick) {
    sigjmp_buf here;
    look.is_quick = is_quick;
    look.length = look.depth = look.cells = look.nodes = 0;
    look.room = most_cells;
    look.unwritten = unwritten;
    if (is_record(type)) look.seen[look.nodes++] = value;
    escape = &here;
    if (sigsetjmp(here, 0) == 0) puri_show(value, type);
    if (look.depth > 0 || look.length == 0 || look.length >= text_room - 1 ||
        (look.text[0] == '"' && (look.length == 1 || look.text[look.length - 1] != '"')))
        look.length = 0, put("?");
    escape = 0;
}

static void look_at(int number, const char* verb) {
    Variable* variable = &watch.variables[number];
    const Instance* instance = variable->latest;
    static const Type nothing = {'?', 1};
    const int has_value = !instance->unwritten || instance->is_touched;
    const uint64_t last_hash = variable->hash;
    variable->hash = 0;
    variable->due = watch.steps + variable->cells / cells_per_step;
    if (variable->cells > small_list && !instance->unwritten) {
        write_value(instance->address, &instance->type, 0, 1);
        variable->hash = hash_of(look.text, look.length);
        watch.cells += look.cells + variable->cells / small_list;
        if (*verb == 's' && variable->hash == last_hash) return;
    }
    write_value(instance->address, has_value ? &instance->type : &nothing, instance->unwritten, 0);
    watch.cells += variable->cells = look.cells;
    const long shorter = look.length < variable->length ? look.length : variable->length;
    if (*verb == 's' && look.length == variable->length && memcmp(look.text, variable->text, shorter) == 0) return;
    long front = 0, back = 0;
    while (front < shorter && look.text[front] == variable->text[front]) ++front;
    while (front + back < shorter && look.text[look.length - 1 - back] == variable->text[variable->length - 1 - back])
        ++back;
    ROW("%s %d %ld %ld %.*s", verb, number, front, back, (int)(look.length - front - back), look.text + front);
    memcpy(variable->text, look.text, variable->length = look.length);
}

/* Logs what has changed and what was printed since the last look. `gone` are this thread's variables from there on. */
static void look_around(int is_finished, const Instance* gone) {
    const Access* access = call->site < 0 ? 0 : &watch.accesses[watch.first_access[call->site]];
    for (; access && access < watch.accesses + watch.access_count && access->site == call->site; ++access) {
        Instance* instance = watch.variables[access->variable].latest;
        if (!access->writes || !instance) continue;
        watch.variables[access->variable].due = 0;
        if (is_finished && access->keys == 0) instance->unwritten = 0;
    }
    for (int number = 0; number < watch.variable_count; ++number) {
        const Variable* variable = &watch.variables[number];
        if (variable->latest && (variable->latest < gone || variable->latest >= top) &&
            (watch.cells < thorough_cells || watch.steps >= variable->due))
            look_at(number, "set");
    }
    const long written =
        syscall(SYS_lseek, 1, 0L, SEEK_CUR) + (long)__fpending(stdout) + (puri_held_output ? puri_held_output(0) : 0);
    if (written > watch.written) ROW("wrote %ld", watch.written = written);
}

static void drop_last(void) {
    Variable* variable = &watch.variables[(--top)->variable];
    ROW("drop %d", top->variable);
    variable->latest = top->outer;
    if (variable->latest) look_at(top->variable, "back");
}

static void begin_step(int site) {
    watch.steps += site <= call->site || watch.lines[site] != watch.last_line;
    watch.last_line = watch.lines[call->site = site];
    watch.keys = 0;
    if (watch.steps > watch.most_steps) {
        ROW("cut");
        send_rows();
        syscall(SYS_exit_group, 0);
    }
    ROW("at %d", site);
}

void puri_at(int site) {
    begin_event();
    while (top > call->first &&
           (site < watch.variables[top[-1].variable].first_site || site > watch.variables[top[-1].variable].last_site))
        drop_last();
    look_around(1, top);
    begin_step(site);
    end_event();
}

void puri_done(void) {
    begin_event();
    look_around(1, top);
    end_event();
}

char puri_enter(int site) {
    begin_event();
    look_around(0, top);
    ROW("call");
    *++call = (Call){-1, top};
    watch.last_line = 0;
    begin_step(site);
    end_event();
    return 0;
}

/* The function's own variables have been destroyed by now. */
void puri_leave(const char* unused) {
    (void)unused;
    begin_event();
    look_around(1, call->first);
    ROW("return");
    while (top > call->first) drop_last();
    --call;
    end_event();
}

void puri_result(const void* value, const Type* type) {
    begin_event();
    look_around(1, top);
    write_value(value, type, 0, 0);
    ROW("result %.*s", (int)look.length, look.text);
    end_event();
}

void puri_declare(int number, const volatile void* value, const Type* type, int lacks_value, unsigned long size,
                  unsigned long row_size, unsigned long inner_size) {
    begin_event();
    Variable* variable = &watch.variables[number];
    const int is_global = variable->last_site < 0;
    /* The variables of a loop come again in each round. */
    if (!is_global && variable->latest >= call->first && variable->latest < top) {
        variable->latest->address = (const char*)value;
        return end_event();
    }
    Instance* instance = is_global ? &variable->global : top++;
    *instance = (Instance){number, (const char*)value, *type, .outer = variable->latest};
    if (inner_size) instance->rows[1] = (Type){'[', inner_size, type}, type = &instance->rows[1];
    if (row_size) instance->rows[0] = (Type){'[', row_size, type}, type = &instance->rows[0];
    if (size) instance->type = (Type){'[', size, type};
    if (lacks_value && instance->type.kind != '?') {
        memset((void*)value, 0, instance->type.size);
        instance->unwritten = ++watch.serial;
    }
    variable->latest = instance;
    look_at(number, "new");
    end_event();
}

/* Marks the element that an access writes, in an array that was declared without values. */
static void follow_index(const Access* access, int place, long index) {
    Instance* array = watch.variables[access->variable].latest;
    if (!access->writes || !array || !array->unwritten) return;
    const Type* type = &array->type;
    for (int level = 0; level < place && type->kind == '['; ++level) type = type->item;
    array->is_touched = 1;
    if (type->kind != '[') return;
    array->offset = (place > 0 ? array->offset : 0) + index * (long)type->item->size;
    if (type->item->kind != '[')
        watch.marks[(uintptr_t)(array->address + array->offset) % mark_count] = array->unwritten;
    else if (place + 1 == access->keys)
        array->unwritten = 0;
}

long puri_index(int access, int place, long index) {
    begin_event();
    follow_index(&watch.accesses[access], place, index);
    if (++watch.keys <= most_keys) ROW("key %d %d %ld", access, place, index);
    end_event();
    return index;
}

void puri_note_key(int access, int place, const void* key, const Type* type) {
    begin_event();
    write_value(key, type, 0, 0);
    if (++watch.keys <= most_keys) ROW("key %d %d %.*s", access, place, (int)look.length, look.text);
    end_event();
}
