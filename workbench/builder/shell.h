/* Runs other programs, in a folder for their files that is removed however this program ends. */
#ifndef BUILDER_SHELL_H
#define BUILDER_SHELL_H

#include "platform/platform.h"

/* One word for sh, whatever it holds. */
const char *shell_quote(const char *text);

/* The same, for people to read: a plain word is left as it is. */
const char *shell_quote_if_needed(const char *text);

/* The value of an environment variable, or `otherwise` if it is unset or empty. */
const char *shell_setting(const char *name, const char *otherwise);

typedef enum Volume { SHELL_LOUD, SHELL_QUIET } Volume;

/* A command is one program and its words, so that a port needs no real shell.
 * A tool reads nothing, and all that it writes goes to stderr or nowhere. */
Child shell_start(Volume volume, const char *command);
bool shell_succeeds(Volume volume, const char *command);

/* What the command prints, or NULL if it fails. */
const char *shell_output(const char *command);

/* Makes that folder, inside `parent`. */
const char *shell_scratch(const char *parent, const char *name);

#endif
