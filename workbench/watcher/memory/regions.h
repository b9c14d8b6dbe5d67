/* The stretches of memory that the program is known to own: blocks of the heap, and variables. A
 * region is one lifetime. If its addresses are used again, that is another region. */
#ifndef WATCHER_MEMORY_REGIONS_H
#define WATCHER_MEMORY_REGIONS_H

#include "watcher/code.h"
#include "watcher/memory/names.h"
#include "watcher/memory/spans.h"

/* Regions past the first limit are not known. In one past the second, every byte counts as set. */
enum { MOST_REGIONS = 1000000, LARGEST_CHECKED = 1 << 16 };

typedef enum Storage {
    STORAGE_HEAP,
    STORAGE_STACK,
    STORAGE_STATIC,
    STORAGE_UNKNOWN, /* it was found in use, and its making was not seen */
} Storage;

typedef enum Fate { FATE_ALIVE, FATE_FREED, FATE_MOVED, FATE_ENDED } Fate;

/* How a byte has got its value. */
typedef enum Filling { FILLED_NOT, FILLED_AT_FIRST, FILLED_IN_BULK, FILLED_SINGLY } Filling;

typedef struct Region {
    Span span;
    Storage storage;
    Place origin;     /* of its declaration, or of the call to malloc */
    Place asked_at;   /* the same, or the call of a wrapper round malloc */
    const char *name; /* a variable's */
    const char *file; /* that of a student's global variable */
    const Struct
        *record;         /* it holds one of these, or an array of them; NULL if that is not known */
    const Struct *items; /* a variable's, if it holds no struct; see layout_for_items */
    bool is_array, is_const; /* a variable */
    bool is_empty;           /* a block of 0 bytes, whose span has 1 so that it can be found */

    Filling filling; /* of all its bytes, while `bytes` is NULL */
    struct Byte *bytes;

    bool is_current; /* regions_find can find it */
    Fate fate;
    Place end, students_end; /* of the call to free */

    /* The rest belongs to watcher/objects/. */
    Span *objects, *links;
    struct Object *plain; /* all of it, as an array or a plain variable */
    int keepers;          /* its own life, and each link to it; see objects/gone.h */
    bool has_been_used, has_end_pointer, is_findable;
} Region;

/* Nothing that is alive may overlap it. NULL past the limit. */
Region *regions_add(const Region *region);

/* It is no longer found, but stays until it is deleted. */
void regions_take_out(Region *region);
void regions_delete(Region *region);

/* Any new bytes are unset. Nothing may lie there. */
void regions_resize(Region *region, size_t size);

/* The first that has a byte in common with these, or NULL. */
Region *regions_find(const void *start, size_t size);

/* The block of the heap that begins here, or NULL. */
Region *regions_block(const void *start);

/* The next in order of address; NULL gives the first. */
Region *regions_after(const Region *region);

/* "heap", "stack" or "static", or NULL. */
const char *regions_storage_name(const Region *region);

bool regions_have_overflowed(void);

/* The program has worked out a pointer to just past its end. */
void regions_note_end_pointer(Region *region);

/* The one that ends here, if the program has a pointer to its end; or NULL. */
Region *regions_ending_at(const char *address);

/* The watcher must not fill a new block with a mark, since that would change the run. It keeps a
 * copy instead. Bytes are unset while they are as they were, and nothing has been stored there. */
void regions_start_unset(Region *region, size_t first_unset);
void regions_copy_fillings(Region *to, const Region *from);

/* These three leave out any bytes that lie past the region's end. */
void regions_note_filled(Region *region, const char *start, size_t size, Filling filling);
bool regions_is_unset(const Region *region, const char *start, size_t size);
Filling regions_filling(const Region *region, const char *address);

#endif
