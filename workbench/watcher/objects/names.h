/* An object is named after her struct, in order of first appearance: Num1, Num2, Bin1. A static
 * table goes by the name of her variable. No name depends on an address. */
#ifndef WATCHER_OBJECTS_NAMES_H
#define WATCHER_OBJECTS_NAMES_H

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

struct Object;

/* The next that has this stem. */
Name names_next(const char *stem);

NameText names_spell(Name name);

/* Each gives her a name, if this is her first appearance. A receiver is never taken for a table. */
NameText names_of(struct Object *object);
NameText names_of_receiver(struct Object *object, const void *pointer);

/* With the member that is pointed to, unless that is at her start: "Timer1.link". */
NameText names_of_part(struct Object *object, const void *pointer);

#endif
