/* Turns AddressSanitizer's report into a sentence, with the student's own line. */
#include "class/blocks.h"
#include "class/memory.h"
#include "watch/calls.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void __asan_set_error_report_callback(void (*callback)(const char *report));
const char *__asan_get_report_description(void);
void *__asan_get_report_address(void);
size_t __asan_get_report_access_size(void);
void __sanitizer_set_report_fd(intptr_t file);

/* Crashes are the guard's to explain, and leaks are found through blocks.c. */
const char *__asan_default_options(void)
{
    return "detect_stack_use_after_return=1:detect_leaks=0:symbolize=0:color=never:handle_segv=0:"
           "handle_sigbus=0:handle_sigfpe=0:allocator_may_return_null=1";
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct Report {
    const char *text;
    uintptr_t address;
    Place place; /* of the bad access */
} Report;

static void (*end_program)(const Fault *fault);

/* The student's innermost line in the first stack after `heading`, or else the lesson's. */
static Place place_after(const char *text, const char *heading)
{
    const char *line = strstr(text, heading);
    Place found = {NULL, 0};

    line = line != NULL ? strstr(line, "    #0 ") : NULL;
    for (; line != NULL && strncmp(line, "    #", 5) == 0; line = strchr(line, '\n') + 1) {
        Place place = code_place(strtoull(strstr(line, "0x"), NULL, 16));
        if (place.function != NULL && place.function->is_students)
            return place;
        if (found.function == NULL)
            found = place;
    }
    return found;
}

static bool is_in_a_held_vtable(uintptr_t address)
{
    const Block *block;

    for (int i = 0; (block = blocks_at(i)) != NULL; i++) {
        const Queen *object = block->start;
        if (block->size >= sizeof *object &&
            address - (uintptr_t)object->vtable < sizeof(QueenVTable))
            return true;
    }
    return false;
}

/* The report has a line such as: [32, 72) 'table' (line 17) <== Memory access at offset 40 ... */
static Fault explain_dead_local(const Report *report)
{
    const char *line = strstr(report->text, "<== Memory access");
    Place home = place_after(report->text, " in frame");
    char name[64] = "?";

    while (line != NULL && line[-1] != '\n')
        line--;
    home.line = 0;
    if (line != NULL && sscanf(line, "%*[^']'%63[^']", name) == 1 && strstr(line, "' (line "))
        home.line = (int)strtol(strstr(line, "' (line ") + strlen("' (line "), NULL, 10);
    if (is_in_a_held_vtable(report->address))
        return fault_of(FAULT_MEMORY,
                        "the vtable is a local variable: `%s`%s, is gone once its block ends. Make "
                        "it static",
                        name, code_describe(home).text);
    if (calls_running() == NULL)
        return fault_of(FAULT_MEMORY,
                        "what is returned points to a local variable: `%s`%s, is gone once its "
                        "block ends. A queen must come from malloc; a vtable or a sentinel can be "
                        "static",
                        name, code_describe(home).text);
    return fault_of(FAULT_MEMORY, "the local variable `%s`%s, is used%s, after its block has ended",
                    name, code_describe(home).text, code_describe(report->place).text);
}

static Fault explain_overflow(const Report *report)
{
    const Block *block = blocks_before(report->address);
    Place origin = place_after(report->text, "allocated by thread");

    if (block == NULL || block->origin.line != origin.line)
        return fault_of(FAULT_MEMORY, "memory outside the block that was allocated%s, is used%s",
                        code_describe(origin).text, code_describe(report->place).text);
    return fault_of(
        FAULT_MEMORY,
        "the block is too small: %zu bytes are allocated%s, but %zu are needed%s. A "
        "block must hold the whole struct, or every item of the array. If it does, then "
        "that line takes it for something larger than it is",
        block->size, code_describe(origin).text,
        (size_t)(report->address - (uintptr_t)block->start) + __asan_get_report_access_size(),
        code_describe(report->place).text);
}

static Fault explain_freed_block(const Report *report, const char *what_happens)
{
    Place freed = place_after(report->text, "freed by thread");

    return fault_of(FAULT_MEMORY, "%s%s. It was freed%s", what_happens,
                    code_describe(report->place).text,
                    freed.function != NULL ? code_describe(freed).text : " with its queen");
}

static Fault explain_bad_free(const Report *report)
{
    const Block *block = blocks_before(report->address);
    size_t offset = block != NULL ? report->address - (uintptr_t)block->start : 0;

    if (block != NULL && offset < block->size)
        return fault_of(FAULT_MEMORY,
                        "the pointer that is freed is %zu bytes into the block allocated%s. The "
                        "Queen must be the first member of your struct, since only a first member "
                        "shares the address of the whole object",
                        offset, code_describe(block->origin).text);
    if (report->place.function != NULL)
        return fault_of(FAULT_MEMORY, "something that did not come from malloc is freed%s",
                        code_describe(report->place).text);
    return fault_of(FAULT_MEMORY, "the object that make_queen returns did not come from malloc, so "
                                  "it cannot be freed. Each queen needs a block of her own");
}

static Fault explain(const char *kind, const Report *report)
{
    if (strncmp(kind, "stack-use-after", strlen("stack-use-after")) == 0)
        return explain_dead_local(report);
    if (strcmp(kind, "heap-buffer-overflow") == 0)
        return explain_overflow(report);
    if (strcmp(kind, "heap-use-after-free") == 0)
        return explain_freed_block(report, "a block is used after it was freed");
    if (strcmp(kind, "double-free") == 0)
        return explain_freed_block(report, "a double free: a block is freed again");
    if (strcmp(kind, "bad-free") == 0)
        return explain_bad_free(report);
    if (strstr(kind, "buffer-") != NULL)
        return fault_of(FAULT_MEMORY, "memory outside the bounds of a variable is used%s",
                        code_describe(report->place).text);
    return fault_of(FAULT_MEMORY, "AddressSanitizer reports %s%s", kind,
                    code_describe(report->place).text);
}

static void on_report(const char *text)
{
    Report report = {text, (uintptr_t)__asan_get_report_address(), place_after(text, "ERROR")};
    const char *address = strstr(text, "0x");

    if (report.address == 0 && address != NULL) /* some kinds give it only in the text */
        report.address = strtoull(address, NULL, 16);
    Fault fault = explain(__asan_get_report_description(), &report);
    end_program(&fault);
}

void memory_watch(void (*end_with)(const Fault *fault))
{
    end_program = end_with;
    __sanitizer_set_report_fd(open("/dev/null", O_WRONLY)); /* it would bury the sentence */
    __asan_set_error_report_callback(on_report);
    blocks_watch();
}

int memory_blocks_held(void)
{
    int count = 0;

    while (blocks_at(count) != NULL)
        count++;
    return count;
}

Fault memory_leak(int fewest_blocks)
{
    for (int i = memory_blocks_held() - 1; i >= 0; i--) {
        Place origin = blocks_at(i)->origin;
        int blocks = 0;
        for (int j = 0; j <= i; j++)
            blocks += blocks_at(j)->origin.line == origin.line;
        if (blocks >= fewest_blocks)
            return fault_of(FAULT_MEMORY, "a leak: the blocks allocated%s, are never freed",
                            code_describe(origin).text);
    }
    return (Fault){FAULT_NONE, ""};
}
