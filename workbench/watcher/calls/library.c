#include "watcher/calls/library.h"

#include "watcher/calls/calls.h"
#include "watcher/objects/heap.h"
#include "watcher/objects/stores.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* As in new_log(sizeof *self), which calls xmalloc, which calls malloc. */
enum { MOST_WRAPPERS = 4 };

static bool returns_a_pointer(const Function *function)
{
    int kind = function != NULL ? function->result.kind : WATCH__UNKNOWN;

    return kind == WATCH__POINTER || kind == WATCH__TEXT;
}

static HeapCall heap_call(size_t size)
{
    HeapCall call = {calls_place(), stop_students_place(), calls_place(), NULL};

    for (int frame = calls.depth; frame > 0 && frame >= calls.depth - MOST_WRAPPERS; frame--) {
        const Site *site = calls.frames[frame].site;
        if (frame < calls.depth && !returns_a_pointer(calls.frames[frame + 1].function))
            break;
        if (site == NULL || !site->has_sizeof)
            continue;
        if (site->sized != NULL && site->sized->size > 0 && size % site->sized->size == 0) {
            call.record = site->sized;
            call.asked_at = calls_place_of(&calls.frames[frame]);
        }
        break;
    }
    return call;
}

/* A store earlier in the statement may be to the block that is about to go. */
static void glance_first(const void *block)
{
    if (watching.wants_objects && calls_begin(calls.depth)) {
        stores_glance_in(regions_block(block));
        calls_end();
    }
}

static void *heard_write(void *to, size_t size)
{
    if (!calls_begin(calls.depth))
        return to;
    if (watching.observer->writing != NULL)
        watching.observer->writing(to, size);
    if (watching.wants_objects)
        calls_expect(STORE_COPY, to, size, NULL);
    calls_end();
    return to;
}

static void *heard_block(void *block, size_t size, size_t first_unset)
{
    if (calls_begin(calls.depth)) {
        calls.statements += COST_OF_THE_LIBRARY;
        heap_add(block, size, first_unset, heap_call(size));
        calls_end();
    }
    return block;
}

static void *our_malloc(size_t size)
{
    return heard_block(malloc(size), size, 0);
}

static void *our_aligned_alloc(size_t alignment, size_t size)
{
    return heard_block(aligned_alloc(alignment, size), size, 0);
}

static void *our_calloc(size_t count, size_t size)
{
    return heard_block(calloc(count, size), count * size, count * size);
}

static char *heard_copy(char *copy)
{
    size_t size = copy != NULL ? strlen(copy) + 1 : 0;

    return heard_block(copy, size, size);
}

static char *our_strdup(const char *text)
{
    return heard_copy(strdup(text));
}

static char *our_strndup(const char *text, size_t most)
{
    return heard_copy(strndup(text, most));
}

static void *our_realloc(void *old, size_t size)
{
    volatile uintptr_t old_start = (uintptr_t)old; /* or gcc takes it for a use after free */

    glance_first(old);
    void *block = realloc(old, size);
    if (calls_begin(calls.depth)) {
        calls.statements += COST_OF_THE_LIBRARY;
        heap_resize(old_start, block, size, heap_call(size));
        calls_end();
    }
    return block;
}

static void our_free(void *block)
{
    glance_first(block);
    if (calls_begin(calls.depth)) {
        heap_remove(block, heap_call(0));
        calls_end();
    }
    free(block);
}

static void *our_memset(void *to, int byte, size_t size)
{
    return memset(heard_write(to, size), byte, size);
}

static void *our_memcpy(void *to, const void *from, size_t size)
{
    return memcpy(heard_write(to, size), from, size);
}

static void *our_memmove(void *to, const void *from, size_t size)
{
    return memmove(heard_write(to, size), from, size);
}

static int heard_exit(int status)
{
    if (calls_begin(calls.depth)) {
        Stop stop = stop_now(ENDING_EXIT);
        stop.status = status;
        watching.observer->stopped(&stop);
        calls_end();
    }
    return status;
}

static void our_exit(int status)
{
    exit(heard_exit(status));
}

static void our_quick_exit(int status)
{
    _Exit(heard_exit(status));
}

typedef struct Replacement {
    const char *name;
    Code theirs, ours;
} Replacement;

/* instrument/insert_flow.c has the same names. */
static const Replacement replacements[] = {
    {"malloc", (Code)malloc, (Code)our_malloc},
    {"free", (Code)free, (Code)our_free},
    {"calloc", (Code)calloc, (Code)our_calloc},
    {"realloc", (Code)realloc, (Code)our_realloc},
    {"aligned_alloc", (Code)aligned_alloc, (Code)our_aligned_alloc},
    {"strdup", (Code)strdup, (Code)our_strdup},
    {"strndup", (Code)strndup, (Code)our_strndup},
    {"memset", (Code)memset, (Code)our_memset},
    {"memmove", (Code)memmove, (Code)our_memmove}, /* first, as memcpy may be the same function */
    {"memcpy", (Code)memcpy, (Code)our_memcpy},
    {"exit", (Code)exit, (Code)our_exit},
    {"_exit", (Code)_exit, (Code)our_quick_exit},
    {"_Exit", (Code)_Exit, (Code)our_quick_exit},
    {NULL, NULL, NULL},
};

static const Replacement *replacement_for(Code function)
{
    const Replacement *each = replacements;

    while (each->name != NULL && each->theirs != function)
        each++;
    return each;
}

Code library_replacement(Code callee)
{
    Code ours = replacement_for(callee)->ours;

    return ours != NULL ? ours : callee;
}

const char *library_name(Code function)
{
    return replacement_for(function)->name;
}
