/* A view that writes down what one queen sends, and where she moves. */
#ifndef EXAMINER_MESSAGE_LOG_H
#define EXAMINER_MESSAGE_LOG_H

#include "queens/tracer/event.h"

/* A right answer to one probe sends far fewer. The run is stopped at the second. */
enum { MOST_NOTES = 150, MOST_MESSAGES = 3000 };

typedef struct Note {
    const char *to;  /* "self", "neighbor", "other", or "move" */
    Message message; /* for a move, only square.row */
    const char *result;
} Note;

typedef struct MessageLog {
    View view;
    const Queen *queen, *neighbor;
    bool is_on;
    int count;
    Note notes[MOST_NOTES];
} MessageLog;

void message_log_init(MessageLog *self);

/* Adds the field "heard": a list of [to, selector, row, column, depth, result]. */
void message_log_record(const MessageLog *self);

#endif
