#include "watcher/calls/frames.h"

#include "watcher/objects/gone.h"

Calls calls;
_Thread_local bool calls_is_watched_thread;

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
    bool is_recursion = ending == ENDING_CALLS_ITSELF || ending == ENDING_OUT_OF_STACK ||
                        ending == ENDING_BROWSERS_STACK;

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

/* Browsers do not all say why they refuse a call, but the watcher has noted what was called. */
static Ending ending_for_refused_call(void)
{
    const Note *note = calls_latest_note();

    if (note == NULL)
        return ENDING_WILD_POINTER;
    return note->callee != NULL ? ENDING_WRONG_TYPE : ENDING_NULL_POINTER;
}

Stop stop_for_crash(const Crash *crash)
{
    static const Ending ending_for[] = {
        [CRASH_OUT_OF_STACK] = ENDING_OUT_OF_STACK,
        [CRASH_NULL_POINTER] = ENDING_NULL_POINTER,
        [CRASH_PROTECTED_MEMORY] = ENDING_PROTECTED_MEMORY,
        [CRASH_WILD_POINTER] = ENDING_WILD_POINTER,
        [CRASH_DIVIDED_BY_ZERO] = ENDING_DIVIDED_BY_ZERO,
        [CRASH_ABORTED] = ENDING_ABORTED,
        [CRASH_ILLEGAL_INSTRUCTION] = ENDING_ILLEGAL_INSTRUCTION,
        [CRASH_BROWSERS_STACK] = ENDING_BROWSERS_STACK,
    };
    Ending ending =
        crash->kind == CRASH_REFUSED_CALL ? ending_for_refused_call() : ending_for[crash->kind];

    if (ending == ENDING_PROTECTED_MEMORY && crash->address == (uintptr_t)calls.latest_stranger)
        ending = ENDING_WILD_POINTER; /* it has called what is no function */
    if (crash->is_in_other_thread)
        return (Stop){ending, .is_in_other_thread = true};
    Stop stop = stop_now(ending);
    stop.address = crash->address;
    if (calls.late_use.depth == calls.depth && calls.late_use.line == calls.top->line) {
        stop.gone = gone_object(calls.late_use.pointer);
        stop.sent = calls.late_use.slot;
    }
    if (ending == ENDING_NULL_POINTER && stop.address == 0 && stop.site != NULL) {
        stop.ending = ENDING_NULL_FUNCTION;
        stop.place.line = stop.site->line;
    }
    return stop;
}

Place stop_students_place(void)
{
    if (!calls_is_watched_thread)
        return (Place){NULL, 0};
    for (int frame = calls.depth; frame > 0; frame--) {
        if (code_is_students(calls.frames[frame].function))
            return calls_place_of(&calls.frames[frame]);
    }
    return calls_place();
}
