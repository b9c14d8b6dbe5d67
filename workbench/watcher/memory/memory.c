#include "watcher/memory/memory.h"

#include "platform/platform.h"

#include <string.h>

enum { SMALLEST_PAGE = 4096, PAGE_SETS = 16, PAGES_IN_A_SET = 4 };

/* By page number; in each set, the latest first. */
static uintptr_t readable_pages[PAGE_SETS][PAGES_IN_A_SET];

__attribute__((noinline)) static bool ask_the_kernel(uintptr_t page, uintptr_t *set)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    if (!pages_can_read((const char *)(page * SMALLEST_PAGE)))
        return false;
    memmove(set + 1, set, (PAGES_IN_A_SET - 1) * sizeof *set);
    set[0] = page;
    return true;
}

static bool is_readable_page(uintptr_t page)
{
    uintptr_t *set = readable_pages[page % PAGE_SETS];

    for (int i = 0; i < PAGES_IN_A_SET; i++) {
        if (set[i] == page)
            return true;
    }
    return ask_the_kernel(page, set);
}

__attribute__((noinline)) static bool are_readable_pages(uintptr_t page, uintptr_t last)
{
    while (page <= last && is_readable_page(page))
        page++;
    return page > last;
}

bool memory_is_readable(const void *address, size_t size)
{
    uintptr_t first = (uintptr_t)address, last = first + size - (size > 0);

    if (first < SMALLEST_PAGE || last < first)
        return false;
    if (first / SMALLEST_PAGE == last / SMALLEST_PAGE)
        return is_readable_page(first / SMALLEST_PAGE);
    return are_readable_pages(first / SMALLEST_PAGE, last / SMALLEST_PAGE);
}

/* Being volatile, it keeps a loop from becoming memcpy or memcmp, which are sanitized. */
typedef volatile uint64_t __attribute__((may_alias, aligned(1))) AnyWord;

UNSANITIZED bool memory_read(void *copy, const void *address, size_t size)
{
    const volatile char *from = address;
    char *to = copy;

    if (!memory_is_readable(address, size))
        return false;
    for (; size >= sizeof(AnyWord); size -= sizeof(AnyWord)) {
        *(AnyWord *)to = *(const AnyWord *)from;
        to += sizeof(AnyWord);
        from += sizeof(AnyWord);
    }
    for (size_t i = 0; i < size; i++)
        to[i] = from[i];
    return true;
}

UNSANITIZED bool memory_differs(const void *one, const void *other, size_t size)
{
    const volatile char *these = one, *those = other;
    size_t at = 0;

    for (; at + sizeof(AnyWord) <= size; at += sizeof(AnyWord)) {
        if (*(const AnyWord *)(these + at) != *(const AnyWord *)(those + at))
            return true;
    }
    while (at < size && these[at] == those[at])
        at++;
    return at < size;
}

void memory_forget(void)
{
    memset(readable_pages, 0, sizeof readable_pages);
}
