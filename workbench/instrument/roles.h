/* What part a struct plays in an object-oriented design, as far as its members show. */
#ifndef INSTRUMENT_ROLES_H
#define INSTRUMENT_ROLES_H

#include "instrument/types.h"

/* It holds pointers to functions, which are not for itself as their first argument. */
bool is_table(const Record *record);

/* A base's fields are shown as the whole object's own, so none may share a name with another. */
bool is_base(const Record *record, const Member *member);

/* It points to a function, or to one of the program's own structs. */
bool is_linked(const Record *record);

#endif
