/* Preprocesses C files, makes their watched copies, and compiles those. All that is watched, from
 * the lesson to a student's own program, goes through here. */
#ifndef BUILDER_COPIES_H
#define BUILDER_COPIES_H

#include "builder/shell.h"
#include "builder/sources.h"
#include "instrument/instrument.h"

typedef struct Unit {
    const char *path, *object; /* files on the way are named after the object */
    const char *text;          /* preprocessed */
    const char *flags;         /* for this file alone; may be NULL */
    Copy copy;
    bool is_watched;
    struct Unit *next;
} Unit;

typedef struct Copies {
    const char *compile; /* a command for sh, up to its files */
    Volume volume;
    int origin;                            /* one of enum watch__origin */
    bool (*must_rename)(const char *name); /* for the linker only; may be NULL */
    Unit *units;
    bool checks_reads; /* for the grader; see watch__read */
} Copies;

Unit *copies_add(Copies *copies, const char *path, const char *object);

/* Each is false if the compiler refuses a file even as it was written. */
bool copies_read(Copies *copies);
bool copies_compile(Copies *copies);

/* Names each file that runs unwatched, and is true if there is none. */
bool copies_report(const Copies *copies);

#endif
