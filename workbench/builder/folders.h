/* Looks through a project's folder, and the folders inside it. */
#ifndef BUILDER_FOLDERS_H
#define BUILDER_FOLDERS_H

#include "builder/sources.h"

typedef struct Folder Folder;

/* Its C files. It and the folders in it are added to `known`. Exits with a message if it holds
 * neither a C file nor a header. */
Source *folders_search(const char *top, Folder **known);

/* The flags that let a file include any header in these folders. Those nearest to it come first, as
 * a project may hold several versions of one header. */
const char *folders_flags_for(const char *file, const Folder *known);

/* Is this file in a folder of tests or examples? */
bool folders_is_for_trying(const char *path);

/* How many folders the two paths start with alike. */
int folders_in_common(const char *path, const char *other);

#endif
