#include "watcher/calls/stop.h"

#include "watcher/calls/calls.h"

/* The innermost function may be an innocent helper. The loop is in the innermost one that has been
 * open for most of the time. */
static int looping_frame(void)
{
    uint64_t halfway = calls.allowed_from + (calls.statements - calls.allowed_from) / 2;
    int frame = calls.depth;

    while (frame > 1 && calls.frames[frame].entered_at > halfway)
        frame--;
    return frame;
}

static int frame_to_blame(Ending ending)
{
    enum { PAST_ANY_HELPER = 100 };
    bool is_recursion = ending == ENDING_CALLS_ITSELF || ending == ENDING_OUT_OF_STACK;

    if (ending == ENDING_STALLED)
        return looping_frame();
    return is_recursion && calls.depth > 2 * PAST_ANY_HELPER ? calls.depth - PAST_ANY_HELPER
                                                             : calls.depth;
}

Stop stop_now(Ending ending)
{
    Stop stop = {ending, calls_place_of(&calls.frames[frame_to_blame(ending)]),
                 .depth = calls.depth};
    const Note *note = calls_latest_note();

    if (note != NULL && note->callee == NULL) {
        stop.site = note->site;
        stop.receiver = note->first;
    }
    return stop;
}

Place stop_students_place(void)
{
    if (!calls_is_watched_thread())
        return (Place){NULL, 0};
    for (int frame = calls.depth; frame > 0; frame--) {
        if (code_is_students(calls.frames[frame].function))
            return calls_place_of(&calls.frames[frame]);
    }
    return calls_place();
}
