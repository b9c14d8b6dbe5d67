/* Runs other programs, in a folder for their files that is removed however this program ends. */
#ifndef BUILDER_SHELL_H
#define BUILDER_SHELL_H

#include <stdbool.h>
#include <sys/types.h>

/* One word for sh, whatever it holds. */
const char *shell_quote(const char *text);

/* The value of an environment variable, or `otherwise` if it is unset or empty. */
const char *shell_setting(const char *name, const char *otherwise);

typedef enum Volume { SHELL_LOUD, SHELL_QUIET } Volume;

/* A tool reads nothing, and all that it writes goes to stderr or nowhere. */
pid_t shell_start(Volume volume, const char *command);
bool shell_succeeds(Volume volume, const char *command);

/* As fork. The child has the usual handlers, and gets any signal that is sent to end the parent. */
pid_t shell_fork(void);

/* Returns the status from waitpid, unless a signal has asked this program to end meanwhile. */
int shell_wait(pid_t child);

/* From now on Ctrl-C is the child's business alone, as it must be for a debugger. */
void shell_leave_interrupts(void);

/* Makes that folder, inside `parent`. */
const char *shell_scratch(const char *parent, const char *name);

void shell_remove(const char *folder);

#endif
