#include "base/tools/arena.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 1 << 16 };

typedef struct Chunk {
    struct Chunk *previous;
    size_t used, count;
    max_align_t units[];
} Chunk;

static Chunk *latest;

void *arena_take(size_t size)
{
    size_t count = size / sizeof(max_align_t) + 1;

    if (latest == NULL || count > latest->count - latest->used) {
        size_t room = count + CHUNK_SIZE / sizeof(max_align_t);
        Chunk *chunk = report_if_null(calloc(1, sizeof *chunk + room * sizeof(max_align_t)));
        chunk->previous = latest;
        chunk->count = room;
        latest = chunk;
    }
    latest->used += count;
    return &latest->units[latest->used - count];
}

char *arena_copy(const char *text, size_t length)
{
    return memcpy(arena_take(length + 1), text, length);
}

char *arena_vformat(const char *format, va_list arguments)
{
    va_list again;

    assert(format != NULL); /* or gcc warns, under -fsanitize=undefined */
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = arena_take(size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = arena_vformat(format, arguments);
    va_end(arguments);
    return text;
}
