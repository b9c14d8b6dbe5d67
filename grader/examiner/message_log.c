#include "message_log.h"

#include "record.h"

static void add(MessageLog *self, const char *to, Message message)
{
    if (self->count < MOST_NOTES)
        self->notes[self->count++] = (Note){to, message, "null"};
}

static const char *receiver_of(const MessageLog *self, const Event *event)
{
    if (event->queen == self->queen)
        return "self";
    return event->queen == self->neighbor ? "neighbor" : "other";
}

static bool see(View *view, const Event *event)
{
    MessageLog *self = (MessageLog *)view;

    if (self->is_on && event->kind == EVENT_MOVE)
        add(self, "move", (Message){.square = event->square});
    if (self->is_on && event->kind == EVENT_SEND && event->message.depth > 1)
        add(self, receiver_of(self, event), event->message);
    for (int i = 0; event->kind == EVENT_RETURN && i < self->count; i++) {
        if (self->notes[i].message.id == event->message.id && !event->has_jumped)
            self->notes[i].result = event->result ? "true" : "false";
    }
    return event->kind != EVENT_SEND || event->message.id < MOST_MESSAGES;
}

void message_log_init(MessageLog *self)
{
    self->view = (View){.see = see};
    self->is_on = false;
    self->count = 0;
}

void message_log_record(const MessageLog *self)
{
    char list[MOST_NOTES * 80] = "";
    size_t used = 0;

    for (const Note *note = self->notes; note < self->notes + self->count; note++) {
        const Message *message = &note->message;
        used += (size_t)snprintf(
            list + used, sizeof list - used, "%s[\"%s\",\"%s\",%d,%d,%d,%s]", used > 0 ? "," : "",
            note->to, message->id > 0 ? selector_name(message->selector) : "", message->square.row,
            message->square.column, message->depth, note->result);
    }
    record_field("heard", "[%s]", list);
}
