/* The open calls of the watched thread, and which of their lines is to blame when it stops. */
#ifndef WATCHER_CALLS_FRAMES_H
#define WATCHER_CALLS_FRAMES_H

#include "platform/platform.h"
#include "watcher/observer.h"

/* Some work counts as many statements, so that any endless loop is stopped in about the same time.
 */
enum {
    COST_OF_A_CALL = 10,
    COST_OF_RECORDING = 15,    /* a store, a variable or a pointer, where objects are wanted */
    COST_OF_THE_LIBRARY = 300, /* as malloc, printf or scanf */
};

/* A test has found that a pointer to this struct is NULL. */
typedef struct NullTest {
    const Struct *record;
    int line;
} NullTest;

/* A watched function that is open. */
typedef struct Frame {
    const Function *function;
    const Site *site;     /* of the latest call that it has made */
    const void *receiver; /* its own, or else its caller's */
    uint64_t entered_at;  /* in statements */
    uint64_t lines;       /* those run since it last called through a pointer, modulo 64 */
    NullTest null_test;   /* the latest, here or inside a plain call that it has made */
    int line;
    unsigned first_note;
    bool is_heard;      /* by the observer, which must then hear its answer */
    bool is_in_library; /* its present statement has a call that may print */
    bool has_work;      /* at its next statement: a store to look at, or a variable that may end */
} Frame;

/* A call whose arguments are being worked out. */
typedef struct Note {
    const Site *site;
    const Function *callee; /* NULL for a call through NULL */
    const void *first, *holder;
} Note;

/* A field of an object that is gone has been used. */
typedef struct LateUse {
    const void *pointer;
    const char *slot; /* of the message that was being sent to it, or NULL */
    int depth, line;
} LateUse;

/* A field has been used through a NULL pointer. */
typedef struct NullUse {
    const Access *access;
    int depth, line;
} NullUse;

/* The counter of a loop that tests with <= has reached its limit. */
typedef struct LastTurn {
    const char *counter;
    int line, last_line;
    uint64_t entered_at; /* of the loop's frame */
} LastTurn;

typedef struct Calls {
    Frame *frames, *top; /* frame 0 stands for the code that is not watched */
    size_t frame_capacity;
    int depth, deepest;

    Note *notes;
    size_t note_capacity;
    unsigned note_count;
    Code latest_stranger; /* the latest callee that is no watched function */
    const void *holder;   /* of the slot that is about to be called, or NULL */
    const void *addend;   /* the pointer of the sum that is being worked out */
    LateUse late_use;
    NullUse null_use;
    LastTurn last_turn;
    int frames_in_library;
    bool has_left_library; /* the observer clears this */

    uint64_t statements, allowed_from, allowed_until;
    uint64_t pointer_tests; /* of pointers to structs, outside the drivers */
} Calls;

/* A hook is given nothing but its arguments, so this has to be global. Only the watched thread
 * may use it. */
extern Calls calls;

/* False on any other thread, and while nothing is watched. */
extern _Thread_local bool calls_is_watched_thread;

/* The program is stopped after so many more statements, or so many levels deeper than it is now. */
static inline void calls_allow(uint64_t statements, int levels)
{
    calls.allowed_from = calls.statements;
    calls.allowed_until = calls.statements + statements;
    calls.deepest = calls.depth + levels;
}

static inline Place calls_place_of(const Frame *frame)
{
    bool is_shown = frame->function != NULL && frame->function->origin != WATCH__DRIVER;

    return is_shown ? (Place){frame->function, frame->line} : (Place){NULL, 0};
}

static inline Place calls_place(void)
{
    return calls_place_of(calls.top);
}

/* The innermost function's, or NULL. */
static inline Note *calls_latest_note(void)
{
    return calls.note_count > calls.top->first_note ? &calls.notes[calls.note_count - 1] : NULL;
}

Stop stop_now(Ending ending);
Stop stop_for_crash(const Crash *crash);

/* The student's innermost line, or else the innermost of all. */
Place stop_students_place(void);

#endif
