/* Fills a page with a run of a chain. */
#ifndef QUEENS_VIEWS_RECORD_CHAIN_H
#define QUEENS_VIEWS_RECORD_CHAIN_H

#include "page/page.h"
#include "queens/tracer/tracer.h"

typedef struct ChainRun {
    const ChainKind *kind;
    int size;
    bool all;
    const char *class_files; /* as CLASS= has them, or "" */
    FILE *echo;              /* what a class prints goes here as well; NULL for the lesson */
} ChainRun;

/* The run is cut short past MOST_MESSAGES. The page's failure is left for the caller to set. */
Outcome record_chain(Page *page, const ChainRun *run);

#endif
