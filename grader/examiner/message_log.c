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
    size_t notes = facts_open(&record, FACT_LIST, "heard");

    for (const Note *note = self->notes; note < self->notes + self->count; note++) {
        const Message *message = &note->message;
        size_t one = facts_open(&record, FACT_LIST, "");
        facts_add_name(&record, "", note->to);
        facts_add_name(&record, "", message->id > 0 ? selector_name(message->selector) : "");
        facts_add_number(&record, "", message->square.row);
        facts_add_number(&record, "", message->square.column);
        facts_add_number(&record, "", message->depth);
        facts_add(&record, FACT_PLAIN, "", note->result);
        facts_close(&record, one);
    }
    facts_close(&record, notes);
}
