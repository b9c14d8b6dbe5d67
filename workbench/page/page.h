#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "builder/run_program.h"
#include "page/recording.h"

typedef struct Page {
    Recording recording;
    const char *failure; /* why the run has ended, if it has gone wrong */

    /* A page is of a program, or else of a chain. */
    const Program *program;
    const char *engine;
    int size;
    bool all;
    const char *class_files; /* as CLASS= has them, or NULL */
} Page;

/* It is one file, which needs nothing else. */
void page_write(const Page *page, FILE *out);

/* Does that file begin as a page does? */
bool page_is_in(const char *path);

#endif
