#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "base/tools/embedded.h"
#include "builder/run_program.h"
#include "page/recording.h"

typedef struct Page {
    Recording recording;
    const char *failure;     /* why the run has ended, if it has gone wrong */
    Fact subject;            /* what was run: a group whose key is "program" or "chain" */
    const Source *sources;   /* the files to show first */
    const Embedded *carried; /* and last; may be NULL */
} Page;

/* Fills a page with a run of this program. Returns the exit status for `queens`. */
int page_record_program(Page *page, const Program *program);

/* It is one file, which needs nothing else. */
void page_write(const Page *page, FILE *out);

/* Does that file begin as a page does? */
bool page_is_in(const char *path);

#endif
