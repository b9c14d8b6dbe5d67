/* Turns a crash in a student's class into a sentence. It leaves her objects untouched. */
#ifndef CLASS_GUARD_H
#define CLASS_GUARD_H

#include <stdint.h>

/* Runs `program` on a stack of a fixed size, so that runaway recursion ends the same way under any
 * ulimit, and returns its exit status. On a crash it calls `explain` with the end of the sentence
 * "Your class ...", then exits with STATUS_TROUBLE. */
int guard_run(int (*program)(int argc, char **argv), int argc, char **argv,
              void (*explain)(const char *what_happened));

/* During `explain`: the address that could not be reached, or 0. */
uintptr_t guard_fault_address(void);

#endif
