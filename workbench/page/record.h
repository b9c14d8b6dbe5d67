/* Each of these fills a page with a run. */
#ifndef PAGE_RECORD_H
#define PAGE_RECORD_H

#include "page/page.h"
#include "queens/tracer/tracer.h"

/* The run is cut short past MOST_MESSAGES. What a class prints goes on to `echo` as well; that is
 * NULL for the lesson. The page's failure is left for the caller to set. */
Outcome record_chain(Page *page, const ChainKind *kind, FILE *echo);

/* Returns the exit status for `queens`. */
int record_program(Page *page);

#endif
