/* A file's lists of functions, calls, accesses and texts, as watcher/hooks.h declares them. */
#ifndef INSTRUMENT_TABLES_H
#define INSTRUMENT_TABLES_H

#include "instrument/parser.h"

#include <stdio.h>

/* What goes before the file's own text, and what goes after it. */
void tables_declare(const Parser *parser, FILE *out);
void tables_define(const Parser *parser, const Symbol *globals, int origin, FILE *out);

#endif
