/* Facts are keys with values, which may be groups of further facts, as in JSON. They lie in a row
 * of bytes, so that they can go down a pipe as they are. */
#ifndef BASE_FACTS_H
#define BASE_FACTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum FactKind {
    FACT_NONE, /* there is no such fact */
    FACT_UNKNOWN,
    FACT_PLAIN,     /* a number, true or false */
    FACT_CHARACTER, /* the number of a char */
    FACT_CONSTANT,  /* an enum's number, a space, and its name */
    FACT_GONE,      /* what a dangling pointer led to, in words */
    FACT_NULL,
    FACT_NAME,
    FACT_TEXT, /* the program's own */
    FACT_GROUP,
    FACT_LIST, /* a group whose keys are empty */
} FactKind;

typedef struct Fact {
    FactKind kind;
    const char *key;
    const char *text; /* a '\0' follows it. For a group or a list, these bytes are its facts. */
    size_t length;
} Fact;

enum { LARGEST_FACTS = 1 << 18 };

/* A fact that there is no room for is left out. */
typedef struct Facts {
    size_t used;
    char bytes[LARGEST_FACTS];
} Facts;

void facts_add_bytes(Facts *facts, FactKind kind, const char *key, const char *text, size_t length);
void facts_add(Facts *facts, FactKind kind, const char *key, const char *text);
void facts_add_number(Facts *facts, const char *key, long long number);
void facts_add_flag(Facts *facts, const char *key, bool value);
void facts_add_numbers(Facts *facts, const char *key, const int *numbers, int count);
void facts_add_all(Facts *facts, Fact group);

/* Adds nothing if `name` is NULL. */
void facts_add_name(Facts *facts, const char *key, const char *name);

/* What is added between these two is inside the group or the list. */
size_t facts_open(Facts *facts, FactKind kind, const char *key);
void facts_close(Facts *facts, size_t opened);

/* Takes back the group or the list, with all that is in it. */
void facts_cancel(Facts *facts, size_t opened);

/* Equal facts have equal digests, and others all but never do. */
uint64_t facts_digest(const char *bytes, size_t length);

/* All of them, as one group with this key. */
Fact facts_all(const Facts *facts, const char *key);

/* Empties them, and returns them. */
Facts *facts_clear(Facts *facts);

/* Takes the first fact off a group. FACT_NONE if it has no more, or if the rest is not whole. */
Fact fact_next(Fact *group);

/* The text of a fact that is not there is "". */
Fact fact_find(Fact group, const char *key);
bool fact_has(Fact group, const char *key);

/* Takes events, each of which is a group whose key is the event's name. Put one first in a struct
 * of your own to give it state. */
typedef struct FactReader {
    bool (*see)(struct FactReader *self, Fact event); /* false stops the run */
} FactReader;

#endif
