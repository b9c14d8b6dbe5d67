/* Text that goes between the tokens. It holds no line break, so every line keeps its number. */
#ifndef INSTRUMENT_EDITS_H
#define INSTRUMENT_EDITS_H

#include "base/tools/report.h"
#include "instrument/tokens.h"

typedef struct Edit {
    const char *text;
    struct Edit *inner; /* the one that is nearer the token */
} Edit;

/* A later edit lies further from the token, so a construct can wrap those inside it. */
PRINTF_LIKE(2) void edit_before(Token *token, const char *format, ...);
PRINTF_LIKE(2) void edit_after(Token *token, const char *format, ...);

/* Writes the tokens up to the end, with their gaps and edits. */
void edits_write(const Token *token, FILE *out);

#endif
