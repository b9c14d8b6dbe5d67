/* Files that embed.sh turns into C at build time. A list ends with a NULL name. */
#ifndef BASE_TOOLS_EMBEDDED_H
#define BASE_TOOLS_EMBEDDED_H

#include <stddef.h>

typedef struct Embedded {
    const char *name;
    const char *text; /* ends with a '\0', which `length` leaves out */
    size_t length;
} Embedded;

extern const Embedded page_files[];   /* the HTML, the CSS and a library's licence, in that order */
extern const Embedded script_files[]; /* the page's modules */
extern const Embedded lesson_files[], watcher_files[];

#endif
