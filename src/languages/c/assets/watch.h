/* Included before a watched C or C++ source: what the code that parser/watch.cpp adds to it calls.
 * It includes no header, since each would take names from the program. See steps/log.hpp. */

#pragma once

#ifdef __cplusplus
extern "C" {
#endif

struct puri_field;

/* How to look at the values of one type. */
struct puri_type {
    /* b truth, c letter, i integer, u unsigned, f real, [ array, * pointer, { struct of C, ? nothing to show;
     * and for C++: l container, r record, x anything else that `show` writes. */
    char kind;
    unsigned long size;
    const struct puri_type* item; /* Of an array or a container, or what a pointer leads to. */
    void (*show)(const void* value);
    const struct puri_field* fields; /* The first has only the struct's name, and the last no name. */
};

struct puri_field {
    const char* name;
    unsigned long offset;
    const struct puri_type* type;
};

extern const char puri_plan[];

char puri_enter(int site);
void puri_leave(const char* call);
void puri_at(int site);
void puri_done(void);
void puri_result(const void* value, const struct puri_type* type);
void puri_note_key(int access, int place, const void* key, const struct puri_type* type);
long puri_index(int access, int place, long index);

/* An array of variable length comes as the type of its elements, with its size and those of its rows, or else 0.
 * A variable that `lacks_value` is set to zero, as most are by chance, and is shown once something writes it. */
void puri_declare(int variable, const volatile void* value, const struct puri_type* type, int lacks_value,
                  unsigned long size, unsigned long row_size, unsigned long inner_size);

/* For `show`. `next` gives one item after another; without it, `items` is an array. */
void puri_show(const void* value, const struct puri_type* type);
void puri_show_text(const char* text, unsigned long length);
void puri_show_list(const char* tag, unsigned long count, const struct puri_type* item, const void* items,
                    const void* (*next)(const void* items));
void puri_open(const char* tag);
void puri_show_field(const char* name, const void* value, const struct puri_type* type);
void puri_close(void);

#ifdef __cplusplus
}
#endif

/* Such a variable would have no address. */
#define register
#define PURI_CALL(site) const char puri_call __attribute__((cleanup(puri_leave))) = puri_enter(site)
