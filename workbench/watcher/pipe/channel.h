/* A watched program's end of the pipe to `queens`. */
#ifndef WATCHER_PIPE_CHANNEL_H
#define WATCHER_PIPE_CHANNEL_H

#include "base/facts.h"

/* The captures may be -1. */
void channel_open(int pipe, int stdout_capture, int stderr_capture);
void channel_close(void);

/* Begins an event, after whatever the program has printed until now. Add its facts to the result.
 */
Facts *channel_begin(const char *event);
void channel_end(void);
void channel_cancel(void);

/* Sends all that is waiting, with the number of messages so far. */
void channel_flush(void);

uint64_t channel_count_message(void);
uint64_t channel_messages(void);

#endif
