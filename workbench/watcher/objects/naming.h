/* The names of objects. memory/names.h says how they are spelt. */
#ifndef WATCHER_OBJECTS_NAMING_H
#define WATCHER_OBJECTS_NAMING_H

#include "watcher/objects/objects.h"

/* Gives it a name, if it has none. */
void names_give(Object *object);

/* It has turned out to be another struct, and is named after that. */
void names_renew(Object *object, Place place);

/* With each of these, the object appears in the trace, and is followed from then on. A receiver is
 * never taken for a table. */
NameText names_of(Object *object);
NameText names_of_receiver(Object *object, const void *pointer, const Part *part);

/* With the member or the item that is pointed to, unless that is at the object's start:
 * "Timer1.link". `as` is a parameter or a result, which may say that it is meant even there. */
NameText names_of_part(Object *object, const void *pointer, const Datum *as);

/* The same path alone. */
Path names_path(const Object *object, const void *pointer, const Datum *as);

/* False for one such as a compound literal, which has no name to go by. */
bool names_has_any(const Object *object);

/* The `as` for a pointer in a field. There, an array has its own name, and not its first item's. */
const Datum *names_type_in_field(const Object *target, const Datum *field);

#endif
