#include "class/blocks.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));
size_t __asan_get_alloc_stack(void *block, void **frames, size_t most, int *thread);
/* NOLINTEND(bugprone-reserved-identifier) */

enum { MOST_BLOCKS = 4096 };

static Block blocks[MOST_BLOCKS];
static int count;

static void on_malloc(const volatile void *start, size_t size)
{
    void *frames[2] = {NULL, NULL}; /* malloc, and its caller */
    int thread;

    if (count == MOST_BLOCKS)
        return;
    __asan_get_alloc_stack((void *)start, frames, 2, &thread);
    Place origin = code_place((uintptr_t)frames[1]);
    if (origin.function != NULL && origin.function->is_students)
        blocks[count++] = (Block){(const void *)start, size, origin};
}

static void on_free(const volatile void *start)
{
    for (int i = count - 1; i >= 0; i--) {
        if (blocks[i].start == start) {
            blocks[i] = blocks[--count];
            return;
        }
    }
}

void blocks_watch(void)
{
    code_function_at(0); /* builds its list, which would allocate inside the hook */
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
}

const Block *blocks_at(int index)
{
    return index < count ? &blocks[index] : NULL;
}

const Block *blocks_before(uintptr_t address)
{
    const Block *nearest = NULL;

    for (const Block *block = blocks; block < blocks + count; block++) {
        uintptr_t start = (uintptr_t)block->start;
        if (start <= address && (nearest == NULL || start > (uintptr_t)nearest->start))
            nearest = block;
    }
    return nearest;
}
