#include "views/tally.h"

static void count_message(Tally *self, const Message *message)
{
    self->total++;
    if (message->to == SENTINEL)
        self->to_sentinel++;
    else
        self->to_queens[message->selector]++;
    if (message->from != MAIN && message->from != message->to)
        self->to_neighbors++;
    if (message->depth > self->depth)
        self->depth = message->depth;
}

static void count_solution(Tally *self, const Event *event)
{
    const uint64_t fnv_prime = UINT64_C(0x100000001B3);

    self->first.size = event->size;
    for (int i = 0; i < event->size; i++) {
        if (self->solutions == 0)
            self->first.rows[i] = event->rows[i];
        self->digest = (self->digest ^ (uint64_t)event->rows[i]) * fnv_prime;
    }
    self->solutions++;
}

static bool see(View *view, const Event *event)
{
    if (event->kind == EVENT_SEND && event->message.selector != PRINT)
        count_message((Tally *)view, &event->message);
    else if (event->kind == EVENT_SOLUTION)
        count_solution((Tally *)view, event);
    return true;
}

void tally_init(Tally *self)
{
    *self = (Tally){.view.see = see};
}
