/* Writes the values of a watched program in the notation of steps/value.hpp. It only reads memory. */

#include "watch.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct puri_type Type;

enum { most_cells = 4096, most_items = 1000, most_nodes = 256, most_depth = 100, most_bytes = 100000 };
enum { small_list = 32, least_filler = 8, text_room = 2 * most_bytes };

/* The look that is under way. */
static struct {
    char text[text_room];
    long length, room, depth, cells, nodes;
    const void* seen[most_nodes];
    int is_quick;       /* A row of numbers is written as its hash, only to tell whether anything has changed. */
    unsigned unwritten; /* If not 0, a zero has no value unless `was_written` says so for this serial number. */
} look;

/* The bytes from `address` to the end of the array or the allocation that holds it. 0 if none is known. */
static unsigned long bytes_after(const void* address);
static int was_written(const void* address, unsigned serial);

static void put(const char* text) {
    while (*text && look.length < text_room) look.text[look.length++] = *text++;
}

static void put_unsigned(unsigned __int128 number) {
    char digits[41], *first = digits + 40;
    *first = 0;
    for (; number > UINT64_MAX; number /= 10) *--first = (char)('0' + number % 10);
    for (uint64_t rest = (uint64_t)number; rest > 0 || !*first; rest /= 10) *--first = (char)('0' + rest % 10);
    put(first);
}

static void put_integer(const void* value, unsigned long size, int is_signed) {
    unsigned __int128 bits = 0;
    memcpy(&bits, value, size);
    const int spare = 128 - 8 * (int)size;
    const __int128 number = (__int128)(bits << spare) >> spare;
    if (is_signed && number < 0) put("-");
    put_unsigned(is_signed && number < 0 ? -(unsigned __int128)number : bits);
}

static uint64_t hash_of(const char* bytes, unsigned long size) {
    uint64_t hash = size, word;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * 0x9e3779b97f4a7c15;
    }
    while (size > 0) hash = (hash ^ hash >> 32 ^ (unsigned char)bytes[--size]) * 0x9e3779b97f4a7c15;
    return hash;
}

/* With the fewest digits that give the same number back. */
static void put_real(const void* value, unsigned long size) {
    const long double number = size == sizeof(float)    ? *(const float*)value
                               : size == sizeof(double) ? *(const double*)value
                                                        : *(const long double*)value;
    char text[48] = "0";
    for (int digits = size == sizeof(float) ? 6 : 15; digits <= 21 && number != 0; ++digits) {
        snprintf(text, sizeof text, "%.*Lg", digits, number);
        const long double again = strtold(text, 0);
        if ((size == sizeof(float) ? (float)again : size == sizeof(double) ? (double)again : again) == number) break;
    }
    put(text);
}

static void put_escaped(const char* text, unsigned long length) {
    const unsigned char* bytes = (const unsigned char*)text;
    for (unsigned long at = 0; at < length;) {
        unsigned code = bytes[at++];
        int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : 0;
        const int is_stray = code >= 0x80 && more == 0;
        if (more > 0) code &= 0x3f >> more;
        for (; more > 0 && at < length && (bytes[at] & 0xc0) == 0x80; --more) code = code << 6 | (bytes[at++] & 0x3f);
        if (is_stray || more > 0 || code > 0x10ffff) code = 0xfffd;
        char escape[16] = {'\\', code == '\n' ? 'n' : (char)code};
        if (code > 0xffff)
            snprintf(escape, sizeof escape, "\\u%04x\\u%04x", 0xd7c0 + (code >> 10), 0xdc00 + (code & 0x3ff));
        else if ((code < ' ' && code != '\n') || code > '~')
            snprintf(escape, sizeof escape, "\\u%04x", code);
        const int is_plain = code >= ' ' && code <= '~' && code != '"' && code != '\\';
        put(is_plain ? escape + 1 : escape);
    }
}

void puri_show_text(const char* text, unsigned long length) {
    put("\"");
    put_escaped(text, length < most_items ? length : most_items);
    put(length > most_items ? "\\u2026\"" : "\"");
    look.cells += length < most_items ? length / 8 : most_items / 8;
}

static int is_zero(const char* bytes, unsigned long size) {
    while (size > 0 && bytes[size - 1] == 0) --size;
    return size == 0;
}

static int is_record(const Type* type) {
    return type->kind == '{' || type->kind == 'r';
}

/* How many lists deep the first item lies. */
static int rank_of(const Type* type) {
    int rank = 0;
    for (; rank < 4 && type->item && type->item->kind != 'c'; type = type->item)
        rank += type->kind != '*' || !is_record(type->item);
    return rank;
}

static unsigned long items_to_show(unsigned long count, const Type* item) {
    const int rank = 1 + rank_of(item);
    long most = rank == 1 ? look.room : least_filler;
    while (rank > 1 && (most + 1) * (most + 1) * (rank > 2 ? most + 1 : 1) * (rank > 3 ? most + 1 : 1) <= look.room)
        ++most;
    most = most < least_filler ? least_filler : most > most_items ? most_items : most;
    return count < (unsigned long)most ? count : (unsigned long)most;
}

void puri_show_list(const char* tag, unsigned long count, const Type* item, const void* items,
                    const void* (*next)(const void*)) {
    const long room = look.room;
    const unsigned long wanted = items_to_show(count, item);
    if (look.is_quick && !next && strchr("bciuf", item->kind))
        return put_unsigned(hash_of(items, wanted * item->size) + count);
    if (wanted > 0) look.room = tag[0] == 'm' && room / wanted < small_list ? small_list : room / (long)wanted;
    puri_open(tag);
    unsigned long shown = 0, used = 0; /* The items from `used` on are alike, and start at `filler`. */
    long filler = look.length, width = 0;
    for (; shown < wanted && look.length < most_bytes; ++shown) {
        const long start = look.length;
        puri_show_field(0, next ? next(items) : (const char*)items + shown * item->size, item);
        if (look.length - start == width && memcmp(look.text + start, look.text + filler, width) == 0) continue;
        used = shown, filler = start, width = look.length - start;
    }
    if (tag[0] == 'l' && count > small_list && shown - used >= least_filler) {
        char head[32];
        const int size = snprintf(head, sizeof head, ",[more,%lu", count - used);
        memmove(look.text + filler + size, look.text + filler, width);
        memcpy(look.text + filler, head, size);
        look.length = filler + size + width;
        put("]");
    } else if (shown < count) {
        put(",[more,");
        put_unsigned(count - shown);
        put("]");
    }
    puri_close();
    look.room = room;
}

/* An array of letters is a text, unless it starts with a zero and goes on, or holds small numbers. */
static void show_array(const char* items, unsigned long count, const Type* item) {
    const unsigned long room = count <= most_items ? count : most_items + 1;
    unsigned long length = 0;
    while (item->kind == 'c' && length < room && ((unsigned char)items[length] >= ' ' || items[length] == '\n'))
        ++length;
    if (item->kind == 'c' && (length == 0 ? is_zero(items, room) : length == room || items[length] == 0))
        return puri_show_text(items, length);
    puri_show_list("list", count, item, items, 0);
}

static void show_pointer(const void* target, const Type* item) {
    if (!target) return put("null");
    const unsigned long count = item->kind == '?' ? 0 : bytes_after(target) / item->size;
    if (count > 1 || (count == 1 && !is_record(item))) return show_array(target, count, item);
    if (item->kind == 'c') return puri_show_text(target, strnlen(target, most_items + 1));
    if (item->kind == '?' || item->kind == '*') return put("?");
    puri_show(target, item);
}

static void show_record(const void* value, const Type* type) {
    if (type->show) return type->show(value);
    puri_open(type->fields[0].name);
    for (const struct puri_field* field = type->fields + 1; field->name; ++field)
        puri_show_field(field->name, (const char*)value + field->offset, field->type);
    puri_close();
}

/* A link in a record leads to one node, wherever that lies, and to each only once. */
static void show_link(const void* node, const Type* type) {
    if (!node) return put("null");
    for (long at = 0; at < look.nodes; ++at)
        if (look.seen[at] == node) return put("^");
    if (look.nodes == most_nodes) return put("[more,1]");
    look.seen[look.nodes++] = node;
    show_record(node, type);
}

void puri_show(const void* value, const Type* type) {
    ++look.cells;
    const unsigned unwritten = look.unwritten;
    if (unwritten && type->kind != '[' && is_zero(value, type->size) && !was_written(value, unwritten)) return put("?");
    if (look.depth > most_depth || look.length > most_bytes) return put("[more,1]");
    if (type->kind != '[') look.unwritten = 0;
    const void* const target = type->kind == '*' ? *(const void* const*)value : 0;
    switch (type->kind) {
    case 'b': put(*(const char*)value ? "true" : "false"); break;
    case 'c':
        if (*(const char*)value >= ' ' || *(const char*)value == '\n')
            puri_show_text(value, 1);
        else
            put_integer(value, 1, 1);
        break;
    case 'i':
    case 'u': put_integer(value, type->size, type->kind == 'i'); break;
    case 'f': put_real(value, type->size); break;
    case '[': show_array(value, type->item->size ? type->size / type->item->size : 0, type->item); break;
    case '*':
        if (is_record(type->item) && (look.depth > 0 || bytes_after(target) < 2 * type->item->size))
            show_link(target, type->item);
        else
            show_pointer(target, type->item);
        break;
    case '{':
    case 'r': show_record(value, type); break;
    case '?': put("?"); break;
    default: type->show(value);
    }
    look.unwritten = unwritten;
}

void puri_open(const char* tag) {
    put("[");
    put_escaped(tag, strlen(tag));
    ++look.depth;
}

void puri_show_field(const char* name, const void* value, const Type* type) {
    if (name && type->kind == '?') return;
    put(name ? ",[,\"" : ",");
    if (name) put_escaped(name, strlen(name)), put("\",");
    puri_show(value, type);
    if (name) put("]");
}

void puri_close(void) {
    put("]");
    --look.depth;
}
