/* Makes the watched copy of a preprocessed C file: the same tokens, with hooks between them.
 * Read every file of a program before writing any, since one may take another's functions. */
#ifndef INSTRUMENT_INSTRUMENT_H
#define INSTRUMENT_INSTRUMENT_H

#include <stdbool.h>
#include <stdio.h>

/* A function or a variable that the file defines, and that other files can use. */
typedef struct Export {
    const char *name;
    const char *declared_in; /* a path, in quotes: where the file first saw the name */
    struct Export *next;
} Export;

typedef struct Copy {
    bool is_whole; /* or else the pass met something that it cannot read, and only has exports */
    Export *exports;
    int origin;
    struct Parser *parser;
    struct Symbol *globals;
} Copy;

/* `text` must last. `origin` is one of enum watch__origin. Only with `checks_reads` is there a
 * watch__read, which costs time at every read. */
Copy instrument_read(const char *text, int origin, bool checks_reads);

/* watcher/hooks.h must have been written first. */
void instrument_write(const Copy *copy, FILE *out);

#endif
