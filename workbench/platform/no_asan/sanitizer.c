#include "platform/platform.h"

#ifdef __ELF__
/* This is NULL, unless CFLAGS has put the sanitizer on the whole build. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);
#endif

void sanitizer_clear_stack(void)
{
#ifdef __ELF__
    enum { SIZE = 2 << 20 };

    if (__asan_unpoison_memory_region != NULL)
        __asan_unpoison_memory_region((char *)__builtin_frame_address(0) - SIZE, SIZE);
#endif
}

void sanitizer_report_to(void (*handler)(const SanitizerReport *report))
{
    (void)handler;
}

bool sanitizer_holds(const void *block)
{
    (void)block;
    return false;
}

bool sanitizer_forbids(const void *start, size_t size)
{
    (void)start, (void)size;
    return false;
}
