/* A whole run, in the form that script/recording.js reads. A run repeats the same few events, so
 * each is kept once, as an entry, and the run is a row of codes: indexes among the entries.
 *
 * Where values keep changing, that would not save much. So once there are many entries, a new event
 * is kept with holes in the place of its values, and the codes of those values follow its own.
 *
 * It never uses malloc, since a class shares the heap with it. */
#ifndef PAGE_RECORDING_H
#define PAGE_RECORDING_H

#include "base/facts.h"

#include <stdio.h>

/* A page holds no more than this. */
enum { MOST_MESSAGES = 500000, MOST_CODES = 12000000, MOST_ENTRY_BYTES = 64 << 20 };

/* It starts out as zero. */
typedef struct Recording {
    Fact *entries;
    size_t entry_count, entry_capacity, entry_bytes;
    uint32_t *slots; /* a hash table: an entry's index plus 1, or 0 */
    size_t slot_count;
    uint32_t *codes;
    size_t code_count, code_capacity;
    bool is_full; /* it has refused an event, and takes no more */
} Recording;

/* The event's key is its name. False if the recording is full. */
bool recording_add(Recording *self, Fact event);

/* The JSON members "entries" and "codes". */
void recording_write(const Recording *self, FILE *out);

#endif
