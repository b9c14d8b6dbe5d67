/* A function asks for a frame off the stack to hold its variables. That frame stays forbidden for a
 * while after the function returns, so that a pointer to a dead local is noticed. */
#include "marks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,performance-no-int-to-ptr) */

enum { SMALLEST_FRAME = 64, FRAME_SIZES = 11, BYTES_OF_EACH_SIZE = 1 << 18, ARRAY_GAP = 32 };
enum { LIVE_FRAME = 0x41B58AB3, DEAD_FRAME = 0x45E0360E };

/* The compiler's code begins each frame with this. */
typedef struct FrameStart {
    uintptr_t sign;        /* LIVE_FRAME or DEAD_FRAME */
    const char *variables; /* their number, then for each: offset, size, length, name:line */
    uintptr_t function;
} FrameStart;

typedef struct Frames {
    char *bytes;
    bool is_taken[BYTES_OF_EACH_SIZE / SMALLEST_FRAME];
    size_t next;
} Frames;

extern char __stack_high;

/* The compiler's code gives a small frame back by itself, through the pointer at its end. */
static bool **taken_flag(uintptr_t frame, size_t size)
{
    return (bool **)(frame + size) - 1;
}

/* With 0, the function uses the real stack. */
static uintptr_t take_frame(int power)
{
    enum { TRIES = 32 };
    static Frames by_size[FRAME_SIZES];
    Frames *frames = &by_size[power];
    size_t size = (size_t)SMALLEST_FRAME << power;

    if (frames->bytes == NULL)
        frames->bytes = pages_take(BYTES_OF_EACH_SIZE);
    for (int i = 0; i < TRIES; i++) {
        size_t index = frames->next++ % (BYTES_OF_EACH_SIZE / size);
        if (frames->is_taken[index])
            continue;
        uintptr_t frame = (uintptr_t)frames->bytes + index * size;
        frames->is_taken[index] = true;
        *taken_flag(frame, size) = &frames->is_taken[index];
        marks_allow(frame, size);
        return frame;
    }
    return 0;
}

#define FRAMES_OF(power)                                                                           \
    uintptr_t __asan_stack_malloc_always_##power(size_t used)                                      \
    {                                                                                              \
        (void)used;                                                                                \
        return take_frame(power);                                                                  \
    }                                                                                              \
    void __asan_stack_free_##power(uintptr_t frame, size_t used)                                   \
    {                                                                                              \
        **taken_flag(frame, SMALLEST_FRAME << (power)) = false;                                    \
        marks_forbid(frame, used, MARK_RETURNED);                                                  \
    }

FRAMES_OF(0)
FRAMES_OF(1)
FRAMES_OF(2)
FRAMES_OF(3)
FRAMES_OF(4)
FRAMES_OF(5)
FRAMES_OF(6)
FRAMES_OF(7)
FRAMES_OF(8)
FRAMES_OF(9)
FRAMES_OF(10)

#define SETS_MARK(mark)                                                                            \
    void __asan_set_shadow_##mark(void *marks, size_t count)                                       \
    {                                                                                              \
        __builtin_memset(marks, 0x##mark, count);                                                  \
    }

SETS_MARK(00)
SETS_MARK(f1)
SETS_MARK(f2)
SETS_MARK(f3)
SETS_MARK(f5)
SETS_MARK(f8)

/* An array whose length is a variable lies on the real stack, between two gaps. */
void __asan_alloca_poison(uintptr_t start, size_t size)
{
    size_t rounded = (size + ARRAY_GAP - 1) & -ARRAY_GAP;

    marks_forbid(start - ARRAY_GAP, ARRAY_GAP + rounded + ARRAY_GAP, MARK_BESIDE_ARRAY);
    marks_allow(start, size);
}

void __asan_allocas_unpoison(uintptr_t low, uintptr_t high)
{
    if (low != 0 && low < high)
        marks_allow(low, (high - low) & -BYTES_A_MARK);
}

/* longjmp leaves functions that would have cleared their marks as they returned. */
void __asan_handle_no_return(void)
{
    uintptr_t low = (uintptr_t)__builtin_frame_address(0);

    marks_allow(low, (uintptr_t)&__stack_high - low);
}

void sanitizer_clear_stack(void)
{
    marks_allow(0, (uintptr_t)__builtin_frame_address(0));
}

void locals_describe(SanitizerReport *report)
{
    uintptr_t start = (uintptr_t)report->address & -16;
    const FrameStart *frame;

    while (frame = (const void *)start, frame->sign != LIVE_FRAME && frame->sign != DEAD_FRAME)
        start -= 16;
    report->function = frame->function;

    const char *rest = strchr(frame->variables, ' ');
    char name[sizeof report->variable];
    size_t offset;
    int length;
    /* NOLINTNEXTLINE(cert-err34-c): the compiler wrote these numbers */
    while (sscanf(rest, "%zu %*u %*u %63s%n", &offset, name, &length) == 2 &&
           start + offset <= (uintptr_t)report->address) {
        char *line = strchr(name, ':');
        report->line = line != NULL ? (int)strtol(line + 1, NULL, 10) : 0;
        name[strcspn(name, ":.")] = '\0';
        /* The compiler's name for a parameter ends in .addr, and that for a compound literal
         * begins with a dot. */
        snprintf(report->variable, sizeof report->variable, "%s",
                 *name != '\0' ? name : "<unknown>");
        rest += length;
    }
}

/* NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr) */
