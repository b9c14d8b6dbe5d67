/* A format writes one solution. Row 1 is on top and column 1 is on the left. */
#ifndef QUEENS_BOARDS_FORMAT_H
#define QUEENS_BOARDS_FORMAT_H

#include "queens/chain/listener.h"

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
