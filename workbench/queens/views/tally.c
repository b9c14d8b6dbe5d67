#include "queens/views/tally.h"

#include "watcher/calls/calls.h"

static void count_message(Tally *self, const Message *message)
{
    self->total++;
    if (message->to == SENTINEL)
        self->to_sentinel++;
    else
        self->to_queens[message->selector]++;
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
    Tally *self = (Tally *)view;

    if (!self->is_printing)
        self->null_tests = calls.pointer_tests - self->tests_before;
    if (event->kind == EVENT_SEND && event->message.selector == PRINT)
        self->is_printing = true;
    else if (event->kind == EVENT_SEND)
        count_message(self, &event->message);
    else if (event->kind == EVENT_SOLUTION)
        count_solution(self, event);
    return true;
}

void tally_init(Tally *self)
{
    *self = (Tally){.view.see = see, .tests_before = calls.pointer_tests};
}
