/* Reads compile_commands.json, in which a build tool lists each file with its flags. */
#ifndef BUILDER_DATABASE_H
#define BUILDER_DATABASE_H

#include "builder/sources.h"

/* The C files that it lists and that are there, each with its -I, -D, -std= and the like. It is
 * looked for in the folder and in build/ inside it. NULL if there is none. */
Source *database_read(const char *folder);

#endif
