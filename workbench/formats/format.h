/* A format writes one solution. Row 1 is on top and column 1 is on the left. */
#ifndef FORMATS_FORMAT_H
#define FORMATS_FORMAT_H

#include "chain/listener.h"

typedef struct Format {
    const char *name;
    const char *between; /* what stands between two solutions */
    bool titled;         /* whether each of several solutions gets a numbered title */
    void (*write)(const Solution *solution, FILE *out);
} Format;

extern const Format board_format, grid_format, list_format, budd_format;

/* Exits with a message if there is no such format. */
const Format *format_named(const char *name);

#endif
