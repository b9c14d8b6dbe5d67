/* The tables of runtime/hooks.h, as C. The compiler fills in every size and offset. */
#ifndef INSTRUMENT_TABLES_H
#define INSTRUMENT_TABLES_H

#include "instrument/parser.h"

#include <stdio.h>

/* One of enum watch__kind. */
int tables_kind(const Type *type);

/* The address of a struct's table, or 0 for NULL. */
const char *tables_reference(const Record *record);

/* Fills the places that were kept for the structs' tables. The whole file must have been read. */
void tables_describe_structs(const Parser *parser);

/* What goes before the file's own text, and what goes after it. */
void tables_declare(const Parser *parser, FILE *out);
void tables_define(const Parser *parser, const Symbol *globals, int origin, FILE *out);

#endif
