/* Types as the C text of a watch__datum or a watch__struct. The compiler fills in every size and
 * offset. */
#ifndef INSTRUMENT_DESCRIBE_H
#define INSTRUMENT_DESCRIBE_H

#include "instrument/parser.h"

/* One of enum watch__kind. */
int describe_kind(const Type *type);

/* Is it a number or a pointer? */
bool describe_is_scalar(const Type *type);

/* The address of a record's table, or 0 for NULL. */
const char *describe_reference(const Record *record);

/* The same, as the end of the file sees it. It cannot see a table that is inside a function. */
const char *describe_global_reference(const Record *record);

/* The members of a datum that depend only on its type. `value` is an expression of that type. */
const char *describe_type(const char *value, const Type *type);

/* The same for a parameter or a result, at the end of the file. */
const char *describe_parameter(const Type *type);

/* Fills the places that were kept for the records' tables. The whole program must have been read.
 */
void describe_structs(const Parser *parser);

#endif
