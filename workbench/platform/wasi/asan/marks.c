/* The checks that the compiler puts before each read and write. It chooses their names. */
#include "marks.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,performance-no-int-to-ptr) */

enum { NULL_PAGE = 4096 };

/* The stack comes first in memory, then the constants, and then this. */
extern char __global_base;
__attribute__((section(".rodata_end"))) const char marks_end_of_constants = 1;

static void (*end_program)(const SanitizerReport *report);

void marks_prepare(void)
{
    if (wasi_marks == NULL)
        wasi_marks = pages_take(MOST_MEMORY / BYTES_A_MARK + 1);
}

void marks_forbid(uintptr_t start, size_t size, int mark)
{
    __builtin_memset(&wasi_marks[start / BYTES_A_MARK], mark,
                     (size + BYTES_A_MARK - 1) / BYTES_A_MARK);
}

void marks_allow(uintptr_t start, size_t size)
{
    marks_forbid(start, size, 0);
    if (size % BYTES_A_MARK != 0)
        wasi_marks[(start + size) / BYTES_A_MARK] = size % BYTES_A_MARK;
}

void sanitizer_report_to(void (*handler)(const SanitizerReport *report))
{
    end_program = handler;
}

void marks_report(MisuseKind kind, uintptr_t address, size_t size)
{
    SanitizerReport report = {kind, "a misuse of memory", (const char *)address,
                              size, blocks_near(address), .variable = "?"};

    if (kind == MISUSE_DEAD_LOCAL)
        locals_describe(&report);
    if (end_program != NULL)
        end_program(&report);
    wasi_crash(CRASH_ABORTED, address);
}

static MisuseKind misuse_for(unsigned mark)
{
    switch (mark) {
    case MARK_BEFORE_BLOCK:
    case MARK_AFTER_BLOCK:
        return MISUSE_PAST_BLOCK;
    case MARK_FREED:
        return MISUSE_FREED_BLOCK;
    case MARK_RETURNED:
    case MARK_OUT_OF_SCOPE:
        return MISUSE_DEAD_LOCAL;
    default:
        return MISUSE_PAST_VARIABLE;
    }
}

/* Nothing lives below the stack pointer. */
static inline bool is_in_use(uintptr_t address)
{
    return address >= (uintptr_t)__builtin_frame_address(0) && address < MOST_MEMORY;
}

/* The first of these bytes that may not be used, or their end. */
static uintptr_t first_forbidden(uintptr_t start, size_t size)
{
    uintptr_t at = start;

    while (at - start < size && at < MOST_MEMORY) {
        unsigned mark = marks_at(at);
        if (mark == 0)
            at += BYTES_A_MARK - at % BYTES_A_MARK;
        else if (mark < BYTES_A_MARK && at % BYTES_A_MARK < mark)
            at++;
        else
            break;
    }
    return at - start < size ? at : start + size;
}

bool sanitizer_forbids(const void *start, size_t size)
{
    uintptr_t address = (uintptr_t)start;

    return !is_in_use(address) || first_forbidden(address, size) != address + size;
}

/* As in the real library, a fault in one value is reported at its start, and a fault in a longer
 * stretch at the first byte that is wrong. */
__attribute__((noinline)) static void check_each_byte(uintptr_t start, size_t size, bool is_value)
{
    if (size == 0)
        return;
    if (!is_in_use(start))
        wasi_crash(start < NULL_PAGE ? CRASH_NULL_POINTER : CRASH_WILD_POINTER, start);
    uintptr_t wrong = first_forbidden(start, size);
    if (wrong - start == size)
        return;
    unsigned mark =
        marks_at(wrong) < BYTES_A_MARK ? marks_at(wrong + BYTES_A_MARK) : marks_at(wrong);
    if (mark == MARK_PROTECTED)
        wasi_crash(CRASH_PROTECTED_MEMORY, wrong);
    marks_report(misuse_for(mark), is_value ? start : wrong,
                 is_value ? size : size - (wrong - start));
}

static inline void check_value(uintptr_t start, size_t size)
{
    if (!is_in_use(start) || marks_at(start) != 0 || marks_at(start + size - 1) != 0)
        check_each_byte(start, size, true);
}

static inline void refuse_a_constant(uintptr_t start)
{
    if (start >= (uintptr_t)&__global_base && start < (uintptr_t)&marks_end_of_constants)
        wasi_crash(CRASH_PROTECTED_MEMORY, start);
}

void marks_check_read(const void *start, size_t size)
{
    marks_prepare();
    check_each_byte((uintptr_t)start, size, false);
}

void marks_check_write(void *start, size_t size)
{
    marks_check_read(start, size);
    if (size > 0)
        refuse_a_constant((uintptr_t)start);
}

void __asan_loadN(uintptr_t start, size_t size)
{
    check_each_byte(start, size, true);
}

void __asan_storeN(uintptr_t start, size_t size)
{
    check_each_byte(start, size, true);
    refuse_a_constant(start);
}

#define CHECKS_FOR(size)                                                                           \
    void __asan_load##size(uintptr_t start)                                                        \
    {                                                                                              \
        check_value(start, size);                                                                  \
    }                                                                                              \
    void __asan_store##size(uintptr_t start)                                                       \
    {                                                                                              \
        check_value(start, size);                                                                  \
        refuse_a_constant(start);                                                                  \
    }

CHECKS_FOR(1)
CHECKS_FOR(2)
CHECKS_FOR(4)
CHECKS_FOR(8)
CHECKS_FOR(16)

/* The compiler describes each global variable so, and leaves a gap after it. */
typedef struct Global {
    uintptr_t start;
    size_t size, size_with_gap;
    uintptr_t unused[5];
} Global;

void __asan_register_globals(const Global *globals, size_t count)
{
    for (const Global *each = globals; each < globals + count; each++) {
        marks_forbid(each->start, each->size_with_gap, MARK_AFTER_GLOBAL);
        marks_allow(each->start, each->size);
    }
}

void __asan_unregister_globals(const Global *globals, size_t count)
{
    (void)globals, (void)count;
}

void __asan_init(void)
{
    marks_prepare();
}

void __asan_before_dynamic_init(const char *file)
{
    (void)file;
}

void __asan_after_dynamic_init(void)
{
}

void __asan_version_mismatch_check_v8(void)
{
}

/* NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr) */
