/* An object is named after its struct, in the order of their making: Num1, Num2, Bin1. A static
 * table, an array or a plain variable goes by the name of its variable. No name depends on an
 * address. */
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

/* Nobody has seen this one, so it may be given again. */
void names_give_back(Name name);

NameText names_spell(Name name);

#endif
