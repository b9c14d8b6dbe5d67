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
    const void *holder;     /* the struct whose field or table held the pointer; may be NULL */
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
    ENDING_BROWSERS_STACK,
    ENDING_WRONG_TYPE, /* of a function that is called through a pointer */
} Ending;

typedef struct Stop {
    Ending ending;
    Place place;
    int depth;            /* how many watched functions were open */
    uintptr_t address;    /* the one that could not be reached */
    const Site *site;     /* of the call through NULL, */
    const void *receiver; /* and its first argument */
    int status;           /* given to exit */
    struct Object *gone;  /* the last statement has used this object after its end, */
    const char *sent;     /* to send it this message; either may be NULL */
    bool is_in_other_thread;
} Stop;

typedef enum Cause {
    CAUSE_STORE,   /* one of the program's own */
    CAUSE_UNSEEN,  /* a store that has no hook, as by the library; or one of the same bytes */
    CAUSE_TEXT,    /* the field is as it was, but the text that it points to has changed */
    CAUSE_MEANING, /* likewise, but it points to another object now, or its union has another member
                    */
} Cause;

typedef struct Change {
    struct Object *object;
    const struct Leaf *field;
    Cause cause;
    Place place;
    const char *character; /* the one that has been stored, if that is all; otherwise NULL */
} Change;

typedef struct BadIndex {
    const Access *access;
    long index, inner; /* the second is the one that follows it, if the access has one */
    unsigned long count;
} BadIndex;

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

    /* Without this, only an object that is followed is heard to change, or be freed. */
    bool follows_all;
    void (*changed)(const Change *change);
    void (*freed)(struct Object *object, Place place);

    /* It has appeared under another name, and has now turned out to be a larger struct. */
    void (*renamed)(struct Object *object, const char *old_name, Place place);

    /* A pointer to the object is taken as one to a struct that it is not, and does not hold. That
     * may be harmless. It is a mistake once a field of that struct is used, which is `misused`. */
    void (*miscast)(struct Object *object, const Struct *as, Place place);
    void (*misused)(struct Object *object, const void *pointer, const Struct *as, const char *field,
                    Place place);

    /* This needs no objects. An index lies outside an array that is part of something larger. */
    void (*out_of_bounds)(const BadIndex *index, Place place);
} Observer;

#endif
