/* The C files of a class or a program, as a user names them. */
#ifndef BUILDER_SOURCES_H
#define BUILDER_SOURCES_H

#include <stdbool.h>

typedef struct Source {
    const char *path; /* which no compiler can take for an option */
    struct Source *next;
    const char *flags; /* for this file alone, as words for sh; may be NULL */
} Source;

/* Adds a file to the end of a list. Returns NULL if it is there already. */
Source *sources_add_file(Source **list, const char *path);

/* As sources_add, except that a folder goes on the list as it is. */
void sources_add_named(Source **list, const char *text, const char *asker);

bool sources_is_folder(const char *path);
bool sources_has_suffix(const char *text, const char *end);

/* `text` is a file, a folder of .c files, or several of those with spaces between. A path that
 * exists is never split. Headers, and files that are on the list already, are passed over.
 * Exits with a message, in which `asker` is who named a file that is not there. */
void sources_add(Source **list, const char *text, const char *asker);

/* Is this meant as such a text, and not as a number or a mistyped one? */
bool sources_are_meant(const char *text);

/* Exits with a message if this file, or a header that it includes from beside it, is UTF-16 or a
 * program. */
void sources_check_text(const char *path);

/* False if either is not there. */
bool sources_are_same_file(const char *one, const char *other);

#endif
