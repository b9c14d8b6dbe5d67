/* Looks through a project's folder, and the folders inside it. */
#ifndef BUILDER_FOLDERS_H
#define BUILDER_FOLDERS_H

#include "builder/sources.h"

/* Its C files, each with the flags that let it include any of the project's headers. Exits with a
 * message if there are none. */
Source *folders_search(const char *top);

/* Is this file in a folder of tests or examples? */
bool folders_is_for_trying(const char *path);

#endif
