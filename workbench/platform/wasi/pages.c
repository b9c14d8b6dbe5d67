#include "wasi.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

unsigned char *wasi_marks;

void *pages_take(size_t size)
{
    size_t first = __builtin_wasm_memory_grow(0, (size + WASM_PAGE - 1) / WASM_PAGE);

    if (first == SIZE_MAX) {
        fprintf(stderr, "queens: stopped at the browser's limit of %d MB of memory\n",
                MOST_MEMORY >> 20);
        _exit(2);
    }
    wasi_check_memory_use();
    return (void *)(first * WASM_PAGE); /* NOLINT(performance-no-int-to-ptr) */
}

size_t pages_size(void)
{
    return WASM_PAGE;
}

/* WebAssembly cannot protect a page, but the sanitizer looks at each use of memory. */
void pages_allow_access(void *start, size_t size, bool is_allowed)
{
    if (wasi_marks != NULL)
        memset(&wasi_marks[(uintptr_t)start / BYTES_A_MARK], is_allowed ? 0 : MARK_PROTECTED,
               size / BYTES_A_MARK);
}

bool pages_can_read(const void *page)
{
    if ((uintptr_t)page >= wasi_memory_size())
        return false;
    return wasi_marks == NULL || wasi_marks[(uintptr_t)page / BYTES_A_MARK] != MARK_PROTECTED;
}
