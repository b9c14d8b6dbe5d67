/* An object is named after its struct, in order of first appearance: Num1, Num2, Bin1. A static
 * table goes by the name of its variable. No name depends on an address. */
#ifndef WATCHER_MEMORY_NAMES_H
#define WATCHER_MEMORY_NAMES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Name {
    const char *stem; /* NULL for no name */
    uint64_t number;  /* 0 for none */
    bool is_index;
} Name;

typedef struct NameText {
    char text[400];
} NameText;

/* The next that has this stem. */
Name names_next(const char *stem);

NameText names_spell(Name name);

#endif
