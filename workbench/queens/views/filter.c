#include "queens/views/views.h"

#include "base/lists.h"

static bool is_left_out(const Filter *self, const char *slot)
{
    return (self->only != NULL && !list_has(self->only, ',', slot)) ||
           (self->skip != NULL && list_has(self->skip, ',', slot));
}

static bool is_hidden(const Filter *self, const Event *event)
{
    bool has_message = event->kind >= EVENT_SEND && event->kind <= EVENT_SUPER;

    return has_message && is_left_out(self, message_slot(&event->message));
}

static bool see(View *view, const Event *event)
{
    Filter *self = (Filter *)view;
    bool is_counted = event->kind == EVENT_SEND || event->kind == EVENT_TRY;

    if (self->limit == 0 && is_counted)
        return false;
    if ((self->only != NULL || self->skip != NULL) && is_hidden(self, event))
        return true;
    self->limit -= is_counted;
    return self->next->see(self->next, event);
}

void filter_init(Filter *self, View *next, const char *only, const char *skip, uint64_t limit)
{
    *self = (Filter){{see, .wants_calls = next->wants_calls, .wants_supers = next->wants_supers},
                     next,
                     only,
                     skip,
                     limit};
}
