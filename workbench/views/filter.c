#include "views/views.h"

static bool see(View *view, const Event *event)
{
    Filter *self = (Filter *)view;
    bool is_message = event->kind == EVENT_SEND || event->kind == EVENT_RETURN;

    if (self->limit == 0 && (event->kind == EVENT_SEND || event->kind == EVENT_TRY))
        return false;
    if (is_message && !self->wanted[event->message.selector])
        return true;
    if (event->kind == EVENT_SEND || event->kind == EVENT_TRY)
        self->limit--;
    return self->next->see(self->next, event);
}

void filter_init(Filter *self, View *next)
{
    *self = (Filter){{.see = see}, next, {true, true, true, true}, UINT64_MAX};
}
