#include "library.h"

#include "scene.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 256, POISON = 0x5A };

static unsigned char *block;
static size_t block_size;

/* A field that nobody sets holds POISON, and so does a margin past the end. */
void *grader_malloc(size_t size)
{
    block = size < SIZE_MAX - MARGIN ? malloc(size + MARGIN) : NULL;
    block_size = size;
    return block != NULL ? memset(block, POISON, size + MARGIN) : NULL;
}

void grader_check_block(void)
{
    for (size_t i = 0; block != NULL && i < MARGIN; i++) {
        if (block[block_size + i] != POISON)
            scene_fail("The object is bigger than its block.",
                       "a write past the %zu bytes that were allocated. Give malloc the size of "
                       "your whole struct.",
                       block_size);
    }
}

Queen *grader_make(int column, int size, Queen *neighbor)
{
    block = NULL;
    Queen *queen = make_queen(column, size, neighbor);
    uintptr_t offset = (uintptr_t)queen - (uintptr_t)block;

    if (block != NULL && offset > 0 && offset < block_size)
        scene_fail("The Queen is not the first member of your struct.",
                   "a pointer %zu bytes into the block. Only a first member shares the address of "
                   "the whole object.",
                   (size_t)offset);
    grader_check_block();
    if (offset != 0)
        block = NULL; /* it was for something else, and may be freed */
    return queen;
}

static bool is_stray(const FILE *stream)
{
    return stream == stdout || stream == stderr;
}

int grader_printf(const char *format, ...)
{
    (void)format;
    return 0;
}

int grader_puts(const char *text)
{
    (void)text;
    return 0;
}

int grader_fprintf(FILE *stream, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    int written = is_stray(stream) ? 0 : vfprintf(stream, format, arguments);
    va_end(arguments);
    return written;
}

int grader_fputs(const char *text, FILE *stream)
{
    return is_stray(stream) ? 0 : fputs(text, stream);
}
