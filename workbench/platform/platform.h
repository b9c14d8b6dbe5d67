/* All that the tools ask of the operating system, beyond reading and writing files. A port is a
 * folder beside posix/ that defines what this file declares, and file_hide and file_widen_pipe.
 * PORT in workbench/rules.mk chooses it. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void Action(void *context);

/* Memory */

/* Fresh pages, full of zero bytes. Ends the program if there are none. */
void *pages_take(size_t size);
size_t pages_size(void);
void pages_allow_access(void *start, size_t size, bool is_allowed);

/* Could the page that begins here be read? Asking never crashes. */
bool pages_can_read(const void *page);

/* Crashes and stacks */

typedef enum CrashKind {
    CRASH_OUT_OF_STACK,
    CRASH_NULL_POINTER,
    CRASH_PROTECTED_MEMORY,
    CRASH_WILD_POINTER,
    CRASH_DIVIDED_BY_ZERO,
    CRASH_ABORTED,
    CRASH_ILLEGAL_INSTRUCTION,
    CRASH_BROWSERS_STACK, /* it is far smaller than a real machine's */
    CRASH_REFUSED_CALL,   /* WebAssembly calls a pointer only if it is to a function of that type */
} CrashKind;

typedef struct Crash {
    CrashKind kind;
    uintptr_t address; /* the one that could not be reached */
    bool is_in_other_thread;
} Crash;

/* `handler` will run on the calling thread, whichever thread crashes, and must not return. With
 * NULL, a crash ends the program as usual. First call one of the next two. */
void crashes_report_to(void (*handler)(const Crash *crash));
void crashes_catch_on_main_stack(void);

/* Runs `action` on a large stack, whose size does not depend on ulimit. Returns 0 or an errno. */
int crashes_catch_on_large_stack(Action *action, void *context);

/* Runs `action` until it returns or calls crashes_escape, which a handler may do too. */
void crashes_try(Action *action, void *context);
_Noreturn void crashes_escape(void);

/* This process */

/* From now on, a closed pipe shows as a failed write. */
void process_survive_closed_pipes(void);

/* Ctrl-C will call `tidy`, which must be safe in a signal handler, and then end the program. */
void process_on_interrupt(void (*tidy)(void));

/* Ctrl-C will call `notice`, which must be safe in a signal handler, and cut short any wait. If the
 * program has not ended two seconds later, it is ended. */
void process_notice_interrupt(void (*notice)(void));

/* Either may be NULL. */
void process_on_fork(void (*in_parent)(void), void (*in_child)(void));

/* Ends it at once, as if it had been killed. */
_Noreturn void process_die(void);

int process_usable_processors(void);

/* Another thread will call `alarm` if this process does nothing but wait for about a second, or
 * takes some hundreds of megabytes more. It must not return. */
typedef enum Alarm { ALARM_WAITS, ALARM_FILLS_MEMORY } Alarm;
void process_start_watchdog(void (*alarm)(Alarm reason));

/* Becomes the program words[0], from the folder that holds this one, or else from PATH. `self` is
 * this program's argv[0]. It returns only if it fails. */
void process_become(const char *self, char **words);

/* Child processes */

typedef long Child;

typedef struct ChildExit {
    int status;              /* as a shell gives it */
    const char *signal_name; /* NULL unless a signal has ended it */
    bool is_out_of_time;     /* that signal was for its limit on the processor's time */
    bool has_lost_reader;    /* or for a closed pipe */
} ChildExit;

enum { NO_FILE = -1 };

/* `files` become its stdin, stdout and stderr. Returns -1 on failure, with errno set. */
Child child_start(const char *path, char **words, const int files[3]);
ChildExit child_wait(Child child);
void child_kill(Child child);

/* Later children get four times the stack, since hooks make each frame larger. They also get the
 * same addresses in every run, as in a debugger, so that any bug repeats itself. */
void child_prepare_for_watching(void);

/* Does this program, built with AddressSanitizer, get as far as its own code? Ask this before
 * starting it. */
bool child_starts_with_sanitizer(const char *path);

/* From now on Ctrl-C ends the child, but this program only as it exits, so that it can finish. */
void child_outlive_interrupts(void);
bool child_was_interrupted(void);

/* From now on Ctrl-C is for the child alone, as it must be for a debugger. */
void child_keep_interrupts(void);

/* Runs `action` in a copy of this process. Returns its result, or -1 if it crashes or is too slow.
 */
int child_try(int (*action)(int argc, char **argv), int argc, char **argv, int seconds);

/* Makes a folder as mkdtemp does, which is removed however this program ends. A signal that ends
 * this program then ends its latest child first. */
const char *scratch_folder_make(char *pattern);
void scratch_folder_remove(const char *folder);

/* AddressSanitizer. A program links asan/ if it is built with the sanitizer, and no_asan/ if not.
 */

/* The sanitizer fills each new block with this byte, and the grader each new variable too. A value
 * that is made of it has never been set. */
enum { NEVER_SET_BYTE = 0xBE };

typedef enum MisuseKind {
    MISUSE_DEAD_LOCAL,
    MISUSE_PAST_BLOCK,
    MISUSE_PAST_VARIABLE,
    MISUSE_FREED_BLOCK,
    MISUSE_DOUBLE_FREE,
    MISUSE_BAD_FREE,
    MISUSE_OTHER,

    /* The watcher finds these by itself. */
    MISUSE_NEVER_SET,
    MISUSE_BAD_INDEX,
} MisuseKind;

typedef struct SanitizerReport {
    MisuseKind kind;
    const char *description; /* the sanitizer's own word for it */
    const char *address;
    size_t size;
    const char *block;  /* the start of the block that the address is in or near, or NULL */
    char variable[64];  /* a dead local's name, */
    uintptr_t function; /* an address in its function, */
    int line;           /* and the line that declares it */
} SanitizerReport;

/* `handler` gets the first fault, and must end the program. */
void sanitizer_report_to(void (*handler)(const SanitizerReport *report));

/* Is this a block from malloc that has not been freed? Always false with no sanitizer. */
bool sanitizer_holds(const void *block);

/* Would it report a read of these bytes? Always false with no sanitizer. */
bool sanitizer_forbids(const void *start, size_t size);

/* The sanitizer keeps its marks on the frames that crashes_escape has abandoned, and would find
 * faults in the next frames to lie there. This clears the stack below the caller. */
void sanitizer_clear_stack(void);

/* With this in its environment, a program exits with 0 as soon as the sanitizer has started. */
#define SANITIZER_TRIAL "QUEENS_TRIAL"

#endif
