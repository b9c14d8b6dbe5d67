/* How a function learns that it was called through a pointer: watch__call leaves a note of the
 * site, the arguments are worked out, and watch__enter finds the note. Calls among the arguments
 * leave notes too, so the notes form a stack. An entry with no note has come from a library. */
#include "base/pool.h"
#include "watcher/calls/calls.h"
#include "watcher/calls/library.h"
#include "watcher/memory/memory.h"

static inline void leave_note(const Site *site, const Function *callee)
{
    calls.top->line = site->line;
    calls.notes[calls.note_count++] = (Note){site, callee, NULL, calls.holder};
    calls.holder = NULL;
}

static void note_library_call(void)
{
    calls.frames_in_library += !calls.top->is_in_library;
    calls.top->is_in_library = calls.top->has_work = true;
}

void watch__call_library(int frame)
{
    if (watching.wants_objects && calls_begin(frame)) {
        note_library_call();
        calls_end();
    }
}

static Code call_the_library(const Site *site, Code callee)
{
    Code replacement = site->way == WATCH__TO_PRINT ? callee : library_replacement(callee);

    calls.top->line = site->line;
    calls.top->site = site;
    calls.latest_stranger = callee;
    if (site->way == WATCH__TO_PRINT || site->way == WATCH__TO_WAIT)
        calls.statements += COST_OF_THE_LIBRARY;
    if (site->way == WATCH__TO_WAIT) {
        memory_forget();
        calls_pause();
    }
    calls.holder = NULL;
    if (replacement != callee || !watching.wants_objects)
        return replacement;
    note_library_call();
    if (site->way != WATCH__TO_PRINT)
        calls_expect(STORE_ANY, NULL, 0, NULL);
    return callee;
}

__attribute__((noinline)) static Code call_slowly(int frame, const Site *site, Code callee)
{
    if (!calls_begin(frame))
        return callee;
    const Function *function = code_function(callee);
    if (calls.note_count == calls.note_capacity)
        calls.notes = pool_grow(calls.notes, &calls.note_capacity, sizeof(Note));
    if (function != NULL || callee == NULL)
        leave_note(site, function);
    else
        callee = call_the_library(site, callee);
    calls_end();
    return callee;
}

Code watch__call(int frame, const Site *site, Code callee)
{
    const Function *function = frame != 0 ? code_function(callee) : NULL;

    if (function == NULL || frame != calls.depth || calls.note_count == calls.note_capacity)
        return call_slowly(frame, site, callee);
    leave_note(site, function);
    return callee;
}

void *watch__first(int frame, const Site *site, const volatile void *argument)
{
    Note *note = frame != 0 ? calls_latest_note() : NULL;

    if (note != NULL && note->site == site)
        note->first = (const void *)argument;
    return (void *)argument;
}
