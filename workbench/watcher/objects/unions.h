/* Which member of a union is in use: the one that was written last. Each byte of an object that
 * holds a union has the mark of the field that it was last written as. */
#ifndef WATCHER_OBJECTS_UNIONS_H
#define WATCHER_OBJECTS_UNIONS_H

#include "watcher/objects/objects.h"

/* The field that begins here is about to be written, or read. A read counts only if nothing else
 * is known. */
void unions_note_use(Object *object, const char *start, const Datum *field, bool is_write);

/* These bytes have been written as a whole `record`; or as who knows what, if that is NULL. */
void unions_note_copy(Object *object, const char *start, size_t size, const Struct *record);

/* Is this field of `owner`, which begins at this offset, the one in use among those that overlap?
 */
bool unions_is_chosen(const Object *object, const Struct *owner, size_t offset, const Datum *field);

/* False if it lies in a member that is not in use. */
bool unions_is_in_use(const Object *object, const Leaf *leaf);

void unions_move(Object *from, Object *to);
void unions_forget(Object *object);

#endif
