/* Follows the calls and lines of one thread, and counts its statements. */
#ifndef WATCHER_CALLS_CALLS_H
#define WATCHER_CALLS_CALLS_H

#include "watcher/calls/frames.h"
#include "watcher/calls/misuse.h"
#include "watcher/objects/changes.h"

/* Starts afresh on the calling thread. NULL stops observing. */
void calls_observe(const Observer *observer);

/* An ordinary stack holds no more calls than this. */
enum { MOST_NESTED_CALLS = 250000 };

/* Starts to watch a program that has its own main. Call it from a constructor of priority 102:
 * after each file has handed in its lists, and before the program's own constructors. */
void calls_watch_program(const Observer *observer, void (*on_misuse)(const Misuse *misuse),
                         uint64_t statements);

/* A hook's work stands between these two. They keep errno as it was, and keep a signal's handler
 * from being heard. calls_begin is false, and needs no calls_end, if the frame is not watched. */
bool calls_begin(int frame);
void calls_end(void);

/* The innermost function is about to make such a store. */
void calls_expect(StoreKind kind, const void *start, size_t size, const Struct *record);

/* For a signal's handler: the program is to stop, as ENDING_INTERRUPTED. */
void calls_interrupt(void);

/* Gives the observer a pause, and stops a program that has used up its statements. */
void calls_pause(void);

#endif
