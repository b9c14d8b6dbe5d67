/* The port for WebAssembly, which the site runs in a browser. WASI gives files and a clock. The
 * rest comes from the host, site/machine/process.js, and is declared here. */
#ifndef PLATFORM_WASI_WASI_H
#define PLATFORM_WASI_WASI_H

#include "platform/platform.h"

#define FROM_THE_HOST(name) __attribute__((import_module("host"), import_name(name)))
#define FOR_THE_HOST(name) __attribute__((export_name(name)))

/* As --max-memory in port.mk. */
enum { WASM_PAGE = 1 << 16, MOST_MEMORY = 512 << 20 };

/* A status from here up says why a program was ended. site/machine/process.js has the same. */
enum { ENDED_KILLED = 256, ENDED_CRASHED, ENDED_WROTE_TOO_MUCH };

/* These give -1 on failure. A copy gets the first free number from `lowest` up. */
FROM_THE_HOST("copy_file") int host_copy_file(int file, int lowest);
FROM_THE_HOST("replace_file") int host_replace_file(int file, int replaced);
FROM_THE_HOST("make_pipe") int host_make_pipe(int ends[2]);

/* Runs a program to its end, since there is only one thread. Returns its status, or -1. */
FROM_THE_HOST("run")
int host_run(const char *path, char **words, char **settings, const int *files);
FROM_THE_HOST("end") _Noreturn void host_end(int status);

FROM_THE_HOST("try") void host_try(Action *action, void *context);
FROM_THE_HOST("escape") _Noreturn void host_escape(void);

/* Tells the handler of crashes_report_to, or else ends the program. */
_Noreturn void wasi_crash(CrashKind kind, uintptr_t address);

/* Raises the watchdog's alarm, if there is one and the memory has grown too much. */
void wasi_check_memory_use(void);

/* AddressSanitizer's marks, one for every eight bytes. NULL if the program has no sanitizer. */
#define wasi_marks __asan_shadow_memory_dynamic_address
extern unsigned char *wasi_marks; /* NOLINT(bugprone-reserved-identifier) */

enum { BYTES_A_MARK = 8, MARK_PROTECTED = 0xF7 };

static inline size_t wasi_memory_size(void)
{
    return __builtin_wasm_memory_size(0) * WASM_PAGE;
}

#endif
