// Included before a C source whose function is called. See functions/caller.hpp.
// It includes only what Programmers' template does, so that it takes no names from the source.

#include <stdio.h>
#include <stdlib.h>

struct puri_layout {
    char kind;   // Of the values: 'i' integer, 'f' floating, 'b' boolean, 'c' character or 's' string.
    size_t size; // Of one value.
    int depth;   // How many arrays are around the values.
};

static char* puri_at; // In the line of the call.

static int puri_next_call(void) {
    static char* line;
    static size_t room;
    if (getline(&line, &room, stdin) <= 0) return 0;
    puri_at = line + 1;
    return 1;
}

/// Goes past what stands between two values, and gives the next character.
static char puri_peek(void) {
    while (*puri_at == ',' || *puri_at == ' ') ++puri_at;
    return *puri_at;
}

/// A string, or a word such as a number. It has no spare room, so that the sanitizers see an index past its end.
static char* puri_take_text(void) {
    const int is_quoted = puri_peek() == '"';
    char* const start = puri_at += is_quoted;
    size_t length = 0;
    for (; is_quoted ? *puri_at != '"' : *puri_at != ',' && *puri_at != ']'; ++puri_at) {
        char letter = *puri_at;
        if (letter == '\\') {
            static const char letters[] = "bfnrt";
            const char* const control = __builtin_strchr(letters, letter = *++puri_at);
            if (control != NULL) letter = "\b\f\n\r\t"[control - letters];
            if (letter == 'u') letter = (char)strtol((char[]){puri_at[3], puri_at[4], 0}, NULL, 16), puri_at += 4;
        }
        start[length++] = letter;
    }
    puri_at += is_quoted;
    return __builtin_strndup(start, length);
}

static size_t puri_size_of_item(struct puri_layout list) {
    return list.depth > 1 ? sizeof(void*) : list.size;
}

/// Stores the next value at `place`, and the length of its arrays at each level in `lengths`.
static void puri_read(void* place, struct puri_layout layout, size_t* lengths) {
    if (layout.depth > 0) {
        const size_t size = puri_size_of_item(layout);
        char* items = NULL;
        size_t count = 0;
        --layout.depth;
        for (puri_peek(), ++puri_at; puri_peek() != ']'; ++count) {
            if ((count & (count - 1)) == 0) items = realloc(items, (2 * count + 1) * size);
            puri_read(items + count * size, layout, lengths + 1);
        }
        ++puri_at;
        *lengths = count;
        *(void**)place = realloc(items, count * size);
        return;
    }
    char* const text = puri_take_text();
    const long long integer = layout.kind == 'c' ? text[0] : text[0] == 't' ? 1 : atoll(text);
    if (layout.kind == 's')
        *(char**)place = text;
    else if (layout.kind == 'f' && layout.size == sizeof(float))
        *(float*)place = strtof(text, NULL);
    else if (layout.kind == 'f')
        *(double*)place = strtod(text, NULL);
    else
        __builtin_memcpy(place, &integer, layout.size); // The low bytes come first.
    if (layout.kind != 's') free(text);
}

static void puri_start_result(void) {
    fputs("\n\036puri returns ", stdout);
}

static void puri_write_text(const char* text, size_t length) {
    putchar('"');
    for (size_t i = 0; i < length; ++i) {
        static const char controls[] = "\b\f\n\r\t";
        const char* const control = __builtin_memchr(controls, text[i], sizeof controls - 1);
        if (control != NULL || text[i] == '"' || text[i] == '\\')
            printf("\\%c", control != NULL ? "bfnrt"[control - controls] : text[i]);
        else
            printf((unsigned char)text[i] < ' ' ? "\\u%04x" : "%c", text[i]);
    }
    putchar('"');
}

static void puri_write_real(double real) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", real);
    if (strtod(digits, NULL) != real) snprintf(digits, sizeof digits, "%.17g", real);
    printf(__builtin_strpbrk(digits, ".en") == NULL ? "%s.0" : "%s", digits);
}

/// Prints the value at `place`. As on Programmers, an array is read as far as the expected one goes, which is next
/// in the line.
static void puri_write(const void* place, struct puri_layout layout) {
    if (layout.depth > 0 && puri_peek() == '[') {
        const char* item = *(const char* const*)place;
        const size_t size = puri_size_of_item(layout);
        --layout.depth;
        putchar('[');
        ++puri_at;
        for (size_t count = 0; puri_peek() != ']'; ++count, item += size) {
            if (count > 0) fputs(", ", stdout);
            puri_write(item, layout);
        }
        ++puri_at;
        putchar(']');
        return;
    }
    if (puri_peek() != ']' && *puri_at != '[') free(puri_take_text());
    if (layout.depth > 0)
        fputs("[...]", stdout);
    else if (layout.kind == 's' && *(char* const*)place == NULL)
        fputs("null", stdout);
    else if (layout.kind == 's')
        puri_write_text(*(char* const*)place, __builtin_strlen(*(char* const*)place));
    else if (layout.kind == 'c')
        puri_write_text(place, 1);
    else if (layout.kind == 'b')
        fputs(*(const char*)place ? "true" : "false", stdout);
    else if (layout.kind == 'f')
        puri_write_real(layout.size == sizeof(float) ? *(const float*)place : *(const double*)place);
    else
        printf("%lld", layout.size == sizeof(short) ? *(const short*)place
                       : layout.size == sizeof(int) ? *(const int*)place
                                                    : *(const long long*)place);
}

// The source may have one for its author's own trials.
#define main puri_own_main
