/* Arrays of char, and pointers to char, as facts. */
#ifndef WATCHER_EVENTS_TEXTS_H
#define WATCHER_EVENTS_TEXTS_H

#include "base/facts.h"
#include "watcher/objects/objects.h"

/* Past this, "..." stands for the rest. */
enum { LONGEST_TEXT = 200 };

/* A string ends at its '\0'. But an array that is used as cells is given whole. `home` may be NULL.
 */
void texts_add_array(Facts *facts, const char *key, const Region *home, const char *start,
                     size_t size);

/* Has the program put characters after its first '\0', one by one or in its initializer? */
bool texts_is_cells(const Region *home, const char *start, size_t size);

/* A pointer to char may lead to a struct, as in an arena. `target` may be NULL. */
bool texts_is_text(const Object *target, const char *pointer);
void texts_add_pointed(Facts *facts, const char *key, const Object *target, const char *pointer);

#endif
