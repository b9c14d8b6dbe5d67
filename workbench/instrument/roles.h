/* What part a struct plays in an object-oriented design, as far as its members show. */
#ifndef INSTRUMENT_ROLES_H
#define INSTRUMENT_ROLES_H

#include "instrument/types.h"

/* It holds pointers to functions, which are not for itself as their first argument. */
bool is_table(const Record *record);

/* The program takes a pointer to `from` as one to `to`. `from` is NULL for a method's `void *self`,
 * and the same as `to` for a pointer that is worked out with offsetof. */
void roles_note_conversion(const Record *to, const Record *from);

/* A member is a base only where the program shows it: by its conversions, by a name such as `base`
 * or `super`, or by having no other member. A base's fields are shown as the whole object's own, so
 * none may share a name with another. */
bool is_base(const Record *record, const Member *member);

/* It points to the table that the record's messages go through, and not merely to some table. */
bool points_to_its_table(const Record *record, const Member *member);

bool is_in_union(const Record *record, const Member *member);
bool has_union(const Record *record);

/* It has [], [0] or [1], as an array does that takes up the rest of its block. */
bool may_be_open(const Type *array);

/* It points to a function, or to one of the program's own structs. */
bool is_linked(const Record *record);

#endif
