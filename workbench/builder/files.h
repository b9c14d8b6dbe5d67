/* Reading and writing the builder's files. A failure is fatal, except where noted. */
#ifndef BUILDER_FILES_H
#define BUILDER_FILES_H

#include "base/tools/embedded.h"

#include <stdbool.h>
#include <stdio.h>

const char *files_read(const char *path);

FILE *files_create(const char *path);
void files_close(FILE *file, const char *path);

/* The watcher's own source, which this program carries. `name` has no folder. */
const Embedded *files_of_watcher(const char *name);

/* False on failure. */
bool files_copy(const char *from, const char *to);

const char *files_base_name(const char *path);

#endif
