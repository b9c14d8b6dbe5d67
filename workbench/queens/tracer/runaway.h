/* Tells a search that will never end from one that is only long. */
#ifndef QUEENS_TRACER_RUNAWAY_H
#define QUEENS_TRACER_RUNAWAY_H

#include "queens/chain/fault.h"
#include "queens/tracer/event.h"

/* Progress is a move, or an answer to a message that was open at the last progress. In between,
 * the lesson nests about N messages and sends a few times N squared. A class may need far more. */
typedef struct Runaway {
    int deepest, deepest_without_progress;
    uint64_t most_without_progress;
    int most_moves_alone; /* by one queen, while no other moves */

    int depth_at_progress;
    uint64_t id_at_progress;
    int last_mover, moves_alone;
} Runaway;

Runaway runaway_for(int size);

/* `depth` is that of the open message, and `sent` how many there have been. */
void runaway_note_progress(Runaway *self, int depth, uint64_t sent);
void runaway_note_move(Runaway *self, int column);

/* True, with the reason in `fault`, if this message should not be sent. */
bool runaway_stops(const Runaway *self, const Message *message, Fault *fault);

#endif
