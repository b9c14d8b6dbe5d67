/* Every flag that watched code is built with. Each function gives words for sh. CC, CPPFLAGS,
 * CFLAGS, LDFLAGS and LDLIBS come from the environment. */
#ifndef BUILDER_FLAGS_H
#define BUILDER_FLAGS_H

#include <stdbool.h>

/* Even -Og hides `self` from a debugger. */
#define FLAGS_STEPPABLE "-O0 -g3"

/* Declares strdup and the like. */
#define FLAGS_POSIX "-D_DEFAULT_SOURCE="

/* Optimisation would change which lines run, and in what order. The warnings are left to a
 * compilation of the student's own file. With _FORTIFY_SOURCE, Apple's headers would turn memcpy
 * and the like into built-in functions, whose writes are not seen. */
#define FLAGS_COPY "-O0 -w -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0"

/* A verdict uses no debug information, and the link is quicker without. */
#define FLAGS_GRADED_LINK "-Wl,-S"

/* Commands to compile with, up to their files. */
const char *flags_for_lesson(void);
const char *flags_for_class(void);
const char *flags_for_program(void);
const char *flags_for_watcher(void);

/* Takes -I, -D, -U, -std=, -l and -L off a command line, up to any --. From then on they are among
 * a program's flags. Returns how many words are left. */
int flags_take_typed(int argc, char **argv);

/* Those words, as they were typed; or "". */
const char *flags_typed(void);

const char *flags_to_link(void);
const char *flags_libraries(void);
const char *flags_to_sanitize(void);

/* Prints a JSON object of those that the grader needs. grader/toolchain.py reads it. Returns the
 * exit status. */
int flags_print_for_grader(void);

/* Does this option choose a dialect of C, as -std=c99 does? */
bool flags_is_dialect(const char *word);

#endif
