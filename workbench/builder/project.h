/* Works out which files in a project's folder make up its program. docs/own-program.md has the
 * rules.
 */
#ifndef BUILDER_PROJECT_H
#define BUILDER_PROJECT_H

#include "builder/sources.h"

/* `named` are files and folders. The files are always used. If there are several programs to choose
 * from, this exits with a message, in which each one's files stand between `before` and `after`. */
Source *project_sources(const Source *named, const char *before, const char *after);

#endif
