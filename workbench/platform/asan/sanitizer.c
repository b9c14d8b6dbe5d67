#include "platform/output_capture.h"
#include "platform/platform.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void __asan_set_error_report_callback(void (*callback)(const char *report));
const char *__asan_get_report_description(void);
void *__asan_get_report_address(void);
size_t __asan_get_report_access_size(void);
void __sanitizer_set_report_fd(intptr_t file);
void __asan_unpoison_memory_region(const volatile void *start, size_t size);
void *__asan_region_is_poisoned(void *start, size_t size);
int __sanitizer_get_ownership(const volatile void *block);

/* Crashes are reported by the port, and the watcher knows which blocks are never freed. */
const char *__asan_default_options(void)
{
    return "detect_stack_use_after_return=1:detect_leaks=0:symbolize=0:color=never:handle_segv=0:"
           "handle_sigbus=0:handle_sigfpe=0:allocator_may_return_null=1";
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void (*end_program)(const SanitizerReport *report);

__attribute__((constructor(101))) static void end_a_trial(void)
{
    if (getenv(SANITIZER_TRIAL) != NULL)
        _exit(0);
}

static MisuseKind kind_of(const char *description)
{
    static const struct {
        const char *part;
        MisuseKind kind;
    } kinds[] = {
        {"stack-use-after", MISUSE_DEAD_LOCAL}, {"heap-buffer-overflow", MISUSE_PAST_BLOCK},
        {"buffer-", MISUSE_PAST_VARIABLE},      {"heap-use-after-free", MISUSE_FREED_BLOCK},
        {"double-free", MISUSE_DOUBLE_FREE},    {"bad-free", MISUSE_BAD_FREE},
    };

    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (strstr(description, kinds[i].part) != NULL)
            return kinds[i].kind;
    }
    return MISUSE_OTHER;
}

/* The sanitizer gives some facts only in its text. NULL if this one is not there. */
static const char *address_after(const char *report, const char *words)
{
    const char *found = strstr(report, words);

    found = found != NULL ? strstr(found, "0x") : NULL;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return found != NULL ? (const char *)(uintptr_t)strtoull(found, NULL, 16) : NULL;
}

/* The text has a line such as: [32, 72) 'table' (line 17) <== Memory access at offset 40 ... */
static void find_local(SanitizerReport *report, const char *text)
{
    const char *line = strstr(text, "<== Memory access");

    report->function = (uintptr_t)address_after(text, " in frame");
    while (line != NULL && line[-1] != '\n')
        line--;
    if (line == NULL || sscanf(line, "%*[^']'%63[^']", report->variable) != 1)
        return;
    const char *number = strstr(line, "' (line ");
    if (number != NULL)
        report->line = (int)strtol(number + strlen("' (line "), NULL, 10);
}

static void on_report(const char *text)
{
    SanitizerReport report = {.description = __asan_get_report_description(),
                              .address = __asan_get_report_address(),
                              .size = __asan_get_report_access_size(),
                              .block = address_after(text, "-byte region"),
                              .variable = "?"};

    report.kind = kind_of(report.description);
    /* It has no name for an access that begins inside a block and ends past it. */
    if (report.kind == MISUSE_OTHER && report.block != NULL &&
        strcmp(report.description, "unknown-crash") == 0 && strstr(text, "freed by") == NULL)
        report.kind = MISUSE_PAST_BLOCK;
    if (report.address == NULL)
        report.address = address_after(text, "ERROR");
    if (report.kind == MISUSE_DEAD_LOCAL)
        find_local(&report, text);
    end_program(&report);
}

void sanitizer_report_to(void (*handler)(const SanitizerReport *report))
{
    end_program = handler;
    /* Its own report would bury the sentence. */
    __sanitizer_set_report_fd(file_hide(open("/dev/null", O_WRONLY)));
    __asan_set_error_report_callback(on_report);
}

void sanitizer_clear_stack(void)
{
    enum { SIZE = 2 << 20 };

    __asan_unpoison_memory_region((char *)__builtin_frame_address(0) - SIZE, SIZE);
}

bool sanitizer_holds(const void *block)
{
    return __sanitizer_get_ownership(block);
}

bool sanitizer_forbids(const void *start, size_t size)
{
    return __asan_region_is_poisoned((void *)start, size) != NULL;
}
