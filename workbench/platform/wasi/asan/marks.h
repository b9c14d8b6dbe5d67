/* In plain WebAssembly a read through NULL succeeds, and so does every other misuse of memory.
 * clang can add AddressSanitizer's checks there, but has no library for them to call. This folder
 * is that library.
 *
 * Every eight bytes have a mark: 0 if all may be used, 1 to 7 if only so many may, and otherwise
 * the reason why none may. The compiler's own code writes the marks of the stack. */
#ifndef PLATFORM_WASI_ASAN_MARKS_H
#define PLATFORM_WASI_ASAN_MARKS_H

#include "platform/wasi/wasi.h"

enum {
    MARK_RETURNED = 0xF5,
    MARK_OUT_OF_SCOPE = 0xF8,
    MARK_AFTER_GLOBAL = 0xF9,
    MARK_BEFORE_BLOCK = 0xFA,
    MARK_AFTER_BLOCK = 0xFB,
    MARK_FREED = 0xFD,
    MARK_BESIDE_ARRAY = 0xCB, /* one whose length is a variable */
};

/* The library may allocate before any constructor has run, so this may be called many times. */
void marks_prepare(void);

static inline unsigned marks_at(uintptr_t address)
{
    return wasi_marks[address / BYTES_A_MARK];
}

/* `start` is a multiple of eight. */
void marks_forbid(uintptr_t start, size_t size, int mark);
void marks_allow(uintptr_t start, size_t size);

/* These return only if the bytes may be used. */
void marks_check_read(const void *start, size_t size);
void marks_check_write(void *start, size_t size);

/* Tells the handler of sanitizer_report_to. */
_Noreturn void marks_report(MisuseKind kind, uintptr_t address, size_t size);

/* From blocks.c: the start of the block that this address is in or beside, or NULL. */
const char *blocks_near(uintptr_t address);

/* From locals.c: adds the variable that was at the report's address. */
void locals_describe(SanitizerReport *report);

#endif
