/* Where a command's results go. */
#ifndef BASE_TOOLS_OUTPUT_H
#define BASE_TOOLS_OUTPUT_H

#include <stdio.h>

/* Returns a private stream to standard output, and sends stdout itself to stderr, so that a
 * student's stray printf cannot spoil what a program will read. */
FILE *output_reserve_stdout(void);

/* The real path of the file whose contents output_to_file would replace, or NULL if nothing would
 * be lost. It lasts until the next call. */
const char *output_file_at_risk(const char *path);

/* Has `write` fill the file at `path`. On failure the old file is untouched and no new one is
 * left. Returns the exit status. */
int output_to_file(const char *path, void (*write)(const void *subject, FILE *out),
                   const void *subject);

#endif
