/* What a run looks like from outside. A view consumes these events and knows nothing of vtables. */
#ifndef QUEENS_TRACER_EVENT_H
#define QUEENS_TRACER_EVENT_H

#include "base/facts.h"
#include "queens/tracer/selector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An object is known by its place in the chain: a queen by her column, the others by these.
 * One that is outside the chain, such as a queen inside a wrapper, is INNER plus her column. */
enum { NOBODY = -2, MAIN = -1, SENTINEL = 0, INNER = 100 };

typedef struct Message {
    uint64_t id; /* from 1, in the order of sending */
    int part;    /* 0, or for any other call through a pointer, the 1 of #4.1 */
    int depth;   /* 1 for a message from main */
    int from, to;
    const char *class_name; /* the receiver's */
    Selector selector;
    Square square;    /* canAttack's arguments */
    const char *slot; /* for such a call, in place of a selector */
    const Function *method;
    Place sender;
} Message;

/* Its selector's name, or else its `slot`. */
const char *message_slot(const Message *message);

typedef enum EventKind {
    EVENT_START,       /* engine, size */
    EVENT_JOIN,        /* object, class_name, square.row, queen */
    EVENT_SEND,        /* message, queen, call */
    EVENT_RETURN,      /* message, result, has_jumped, answer */
    EVENT_CALL,        /* message, facts, call */
    EVENT_CALL_RETURN, /* message, facts, answer */
    EVENT_SUPER,       /* message (the open one), call */
    EVENT_PAUSE,       /* the next may be long in coming */
    EVENT_MOVE,        /* object, square.row, queen, place */
    EVENT_TRY,         /* square, result (safe), attacker */
    EVENT_PLACE,       /* square */
    EVENT_REMOVE,      /* square */
    EVENT_SOLUTION,    /* size, rows */
    EVENT_HALT,        /* stop; or else object and queen, who cannot be used */
    EVENT_END,         /* totals */
    EVENT_FACTS,       /* facts: output, or an event for the page; the key says which */
} EventKind;

typedef struct Totals {
    uint64_t messages, prints; /* `messages` includes `prints` */
    uint64_t tries;
    uint64_t solutions;
    bool truncated;
} Totals;

typedef struct Event {
    EventKind kind;
    const char *engine, *class_name;
    int size, object;
    Message message;
    bool result, has_jumped;
    Square square, attacker;
    const int *rows;      /* valid during the call only */
    const Queen *queen;   /* likewise */
    Fact facts;           /* likewise */
    const Call *call;     /* likewise */
    const Answer *answer; /* likewise */
    const Stop *stop;     /* likewise */
    Place place;
    Totals totals;
} Event;

/* Put a View first in a struct of your own to give it state. */
typedef struct View View;
struct View {
    /* Returning false stops the run; EVENT_END still follows. A refused EVENT_SEND or EVENT_TRY
     * is not counted. */
    bool (*see)(View *self, const Event *event);
    bool wants_calls;  /* EVENT_CALL and its facts, which slow the run */
    bool wants_supers; /* EVENT_SUPER too */
    bool wants_halts;  /* EVENT_HALT, which comes while the objects can still be read */
    FILE *sink;        /* for print to write to; may be NULL */
};

typedef struct ObjectName {
    char text[16];
} ObjectName;

/* "main", "sentinel", "Q1" and so on. An inner object has a prime: "Q1'". */
ObjectName object_name(int object);

/* The chain's object in the same column. */
int object_lane(int object);

#endif
