/* How `queens` and a watched program speak. The program is told what to do in its environment, and
 * sends its events down a pipe, each a group of facts under the event's name. So the trace outlives
 * whatever the program does to itself. */
#ifndef WATCHER_PIPE_PROTOCOL_H
#define WATCHER_PIPE_PROTOCOL_H

/* The pipe; the captures of stdout and stderr, or -1 if the run is not traced; the most messages to
 * show, and to send; the most statements with no message among them. */
#define PROGRAM_ORDERS "QUEENS_ORDERS"
#define PROGRAM_ORDERS_FORMAT "%d %d %d %llu %llu %llu"

/* The names of --only and of --skip, with commas between. */
#define PROGRAM_ONLY "QUEENS_ONLY"
#define PROGRAM_SKIP "QUEENS_SKIP"

/* Set if the events are to be those of page_memory.h and page_calls.h. */
#define PROGRAM_FOR_PAGE "QUEENS_PAGE"

/* Past either of these a trace is stopped, unless --statements or --limit gives another. */
enum { MILLIONS_OF_STATEMENTS = 3000, MOST_MESSAGES_TRACED = 5000000 };

/* What an event that is traced counts as, in statements. */
enum { COST_OF_AN_EVENT = 100 };

#endif
