/* Files that embed.awk turns into C at build time. A list ends with a NULL name. */
#ifndef BASE_TOOLS_EMBEDDED_H
#define BASE_TOOLS_EMBEDDED_H

typedef struct Embedded {
    const char *name, *text;
} Embedded;

extern const Embedded page_files[];   /* the HTML, the CSS and a library's licence, in that order */
extern const Embedded script_files[]; /* the page's modules */
extern const Embedded lesson_files[], watcher_files[];

#endif
