/* malloc and free, with a forbidden gap on each side of a block. The linker's --wrap sends each
 * call of malloc to __wrap_malloc, and __real_malloc is the library's own. */
#include "marks.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,performance-no-int-to-ptr) */

enum { GAP = 32, ALIGNMENT = 16, MOST_FILLED = 4096, MOST_WAITING = 32 << 20 };

/* It lies in the gap before its block. */
typedef struct Header {
    char *whole; /* from the library */
    size_t whole_size, size;
    struct Header *next_freed;
} Header;

extern char __heap_base;
void *__real_malloc(size_t size);
void __real_free(void *block);

/* A freed block waits here before it is used again, so that a late use of it is noticed. */
static struct {
    Header *oldest, *newest;
    size_t size;
} waiting;

static Header *header_of(const void *block)
{
    return (Header *)block - 1;
}

static void *refuse_block(void)
{
    static bool has_said;

    if (!has_said)
        fprintf(stderr, "queens: note: malloc gave NULL at the browser's limit of %d MB\n",
                MOST_MEMORY >> 20);
    has_said = true;
    errno = ENOMEM;
    return NULL;
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    marks_prepare();
    alignment = alignment > ALIGNMENT ? alignment : ALIGNMENT;
    size = size > 0 ? size : 1;
    size_t whole_size = (GAP + alignment + size + size / 8 + GAP) & -ALIGNMENT;
    char *whole = size < MOST_MEMORY && alignment < MOST_MEMORY ? __real_malloc(whole_size) : NULL;

    wasi_check_memory_use();
    if (whole == NULL)
        return refuse_block();
    uintptr_t start = ((uintptr_t)whole + GAP + alignment - 1) & -alignment;
    marks_forbid((uintptr_t)whole, whole_size, MARK_AFTER_BLOCK);
    marks_forbid((uintptr_t)whole, start - (uintptr_t)whole, MARK_BEFORE_BLOCK);
    marks_allow(start, size);
    *header_of((void *)start) = (Header){whole, whole_size, size, NULL};
    return __builtin_memset((void *)start, NEVER_SET_BYTE, size < MOST_FILLED ? size : MOST_FILLED);
}

void *__wrap_malloc(size_t size)
{
    return __wrap_aligned_alloc(ALIGNMENT, size);
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t size)
{
    *block = __wrap_aligned_alloc(alignment, size);
    return *block != NULL ? 0 : ENOMEM;
}

void *__wrap_calloc(size_t count, size_t size)
{
    size_t total;
    void *block = __wrap_malloc(__builtin_mul_overflow(count, size, &total) ? SIZE_MAX : total);

    return block != NULL ? __builtin_memset(block, 0, total) : NULL;
}

static bool is_on_the_heap(uintptr_t address)
{
    return address > (uintptr_t)&__heap_base && address < wasi_memory_size();
}

static bool starts_a_block(uintptr_t address)
{
    return is_on_the_heap(address) && address % ALIGNMENT == 0 &&
           marks_at(address - 1) == MARK_BEFORE_BLOCK && marks_at(address) != MARK_BEFORE_BLOCK;
}

bool sanitizer_holds(const void *block)
{
    return starts_a_block((uintptr_t)block) && marks_at((uintptr_t)block) != MARK_FREED;
}

const char *blocks_near(uintptr_t address)
{
    uintptr_t start = address & -ALIGNMENT;

    while (is_on_the_heap(start) && !starts_a_block(start))
        start = marks_at(start) == MARK_BEFORE_BLOCK ? start + ALIGNMENT : start - ALIGNMENT;
    if (!is_on_the_heap(start))
        return NULL;
    const Header *header = header_of((void *)start);
    return address - (uintptr_t)header->whole < header->whole_size ? (const char *)start : NULL;
}

static void require_held(const void *block)
{
    uintptr_t start = (uintptr_t)block;

    if (!sanitizer_holds(block))
        marks_report(starts_a_block(start) ? MISUSE_DOUBLE_FREE : MISUSE_BAD_FREE, start, 0);
}

static void release_oldest(void)
{
    Header header = *waiting.oldest;

    waiting.oldest = header.next_freed;
    waiting.size -= header.whole_size;
    marks_allow((uintptr_t)header.whole, header.whole_size);
    __real_free(header.whole);
}

void __wrap_free(void *block)
{
    if (block == NULL)
        return;
    require_held(block);
    Header *header = header_of(block);
    marks_forbid((uintptr_t)block, header->size, MARK_FREED);
    while (waiting.size > MOST_WAITING)
        release_oldest();
    *(waiting.oldest != NULL ? &waiting.newest->next_freed : &waiting.oldest) = header;
    waiting.newest = header;
    waiting.size += header->whole_size;
}

/* The block always moves, so that a pointer to the old one is noticed. */
void *__wrap_realloc(void *old, size_t size)
{
    if (old == NULL)
        return __wrap_malloc(size);
    require_held(old);
    void *block = size > 0 ? __wrap_malloc(size) : NULL;
    size_t old_size = header_of(old)->size;

    if (block != NULL)
        __builtin_memcpy(block, old, old_size < size ? old_size : size);
    if (block != NULL || size == 0)
        __wrap_free(old);
    return block;
}

/* NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr) */
