/* What the watcher tells of a run. It knows objects, tables and calls, and nothing of queens. */
#ifndef WATCHER_OBSERVER_H
#define WATCHER_OBSERVER_H

#include "watcher/code.h"

#include <stddef.h>

/* One of the program's functions has been entered through a pointer. */
typedef struct Call {
    const Function *function;
    const Site *site; /* NULL if code that is not watched has called it */
    Place sender;
    const void *receiver;   /* the first argument, if it is a pointer to data */
    const Value *arguments; /* one for each of the function's parameters */
} Call;

typedef struct Answer {
    const Datum *datum; /* NULL if it has given no result */
    Value result;
    bool has_jumped; /* longjmp has left the function */
} Answer;

typedef enum Ending {
    ENDING_RETURNED,
    ENDING_LEFT, /* on purpose, with nothing to explain */
    ENDING_EXIT,
    ENDING_INTERRUPTED,
    ENDING_STALLED,
    ENDING_CALLS_ITSELF,
    ENDING_OUT_OF_STACK,
    ENDING_NULL_POINTER,
    ENDING_NULL_FUNCTION,
    ENDING_PROTECTED_MEMORY,
    ENDING_WILD_POINTER,
    ENDING_DIVIDED_BY_ZERO,
    ENDING_ABORTED,
    ENDING_ILLEGAL_INSTRUCTION,
} Ending;

typedef struct Stop {
    Ending ending;
    Place place;
    int depth;            /* how many watched functions were open */
    uintptr_t address;    /* the one that could not be reached */
    const Site *site;     /* of the call through NULL, */
    const void *receiver; /* and its first argument */
    int status;           /* given to exit */
    bool is_in_other_thread;
} Stop;

struct Object;
struct Leaf;

typedef struct Observer {
    /* Returns true to hear how the call ends. */
    bool (*called)(const Call *call);

    void (*answered)(const Answer *answer);

    /* The program cannot go on, or is calling exit. Only in that case may this return. */
    void (*stopped)(const Stop *stop);

    /* The rest are optional. */

    /* Now and then, and before the program does what may take long. */
    void (*pausing)(void);

    /* The program is about to store these bytes. */
    void (*writing)(const void *address, size_t size);

    /* Without this, a Call holds only its first argument. */
    bool wants_arguments;

    /* This needs that too. Without it, only the blocks of the heap are known, and what follows is
     * never called. */
    bool wants_objects;

    /* A name for what this points to, in place of the watcher's own; or NULL. */
    const char *(*name_of)(const void *pointer);

    /* Any function is about to be entered, by name too. The site's way says how. */
    void (*entering)(const Call *call);

    /* A struct or an array on the stack has begun its life with no value. */
    void (*left_unset)(void *start, size_t size);

    /* Without this, only an object that has been given its name is heard to change, or be freed. */
    bool follows_all;
    void (*changed)(struct Object *object, const struct Leaf *field, Place place);
    void (*freed)(struct Object *object, Place place);

    /* A pointer to the object is taken as one to a struct that it is not, and does not hold. */
    void (*miscast)(struct Object *object, const Struct *as, Place place);
} Observer;

#endif
