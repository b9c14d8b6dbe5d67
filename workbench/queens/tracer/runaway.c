#include "queens/tracer/runaway.h"

#include "queens/tracer/explain.h"

/* Each move nests two messages, and a search makes fewer than 2 * size^size moves. */
Runaway runaway_for(int size)
{
    enum { MORE_THAN_THE_STACK_HOLDS = 10000000 };
    uint64_t squares = (uint64_t)size * (uint64_t)size;
    int nested = 100 + 20 * size, moves = 2;

    for (int i = 0; i < size && moves < MORE_THAN_THE_STACK_HOLDS; i++)
        moves *= size;
    return (Runaway){.deepest = 2 * moves + nested,
                     .deepest_without_progress = nested,
                     .most_without_progress = 5000 + 4 * squares * squares,
                     .most_moves_alone = 100 * size};
}

void runaway_note_progress(Runaway *self, int depth, uint64_t sent)
{
    self->depth_at_progress = depth;
    self->id_at_progress = sent;
}

void runaway_note_move(Runaway *self, int column)
{
    self->moves_alone = column == self->last_mover ? self->moves_alone + 1 : 1;
    self->last_mover = column;
}

bool runaway_stops(const Runaway *self, const Message *message, Fault *fault)
{
    bool goes_round = self->moves_alone > self->most_moves_alone;
    int nested = message->depth - (goes_round ? 0 : self->depth_at_progress);

    if (message->depth > self->deepest || nested > self->deepest_without_progress)
        *fault = explain_runaway(FAULT_RECURSION, "runaway recursion", message);
    else if (goes_round)
        *fault = explain_runaway(FAULT_ENDLESS_LOOP,
                                 "an endless loop in which only one queen moves", message);
    else if (message->id > self->id_at_progress + self->most_without_progress)
        *fault =
            explain_runaway(FAULT_ENDLESS_LOOP, "an endless loop in which nobody moves", message);
    else
        return false;
    return true;
}
