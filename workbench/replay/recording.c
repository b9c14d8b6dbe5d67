#include "replay/recording.h"

#include "cli/report.h"
#include "util/array.h"

#include <stdlib.h>
#include <string.h>

/* A send is its selector, then the receiver, then canAttack's row and column.
 * A move or a join is followed by the object and its row. */
enum { CODE_FALSE = SELECTOR_COUNT, CODE_TRUE, CODE_MOVE, CODE_JOIN, CODE_SOLUTION, CODE_END };

static void put(Recording *self, int code)
{
    self->codes = array_make_room(self->codes, self->length, &self->capacity, sizeof code);
    self->codes[self->length++] = code;
}

static void put_send(Recording *self, const Message *message)
{
    put(self, (int)message->selector);
    put(self, object_lane(message->to));
    if (message->selector == CAN_ATTACK) {
        put(self, message->square.row);
        put(self, message->square.column);
    }
}

static void put_place(Recording *self, int code, const Event *event)
{
    put(self, code);
    put(self, event->object);
    put(self, event->square.row);
}

static bool see(View *view, const Event *event)
{
    Recording *self = (Recording *)view;

    if (event->kind == EVENT_START) {
        self->engine = event->engine;
        self->size = event->size;
    } else if (event->kind == EVENT_SEND) {
        put_send(self, &event->message);
        return event->message.id <= MOST_MESSAGES;
    } else if (event->kind == EVENT_RETURN) {
        put(self, event->result ? CODE_TRUE : CODE_FALSE);
    } else if (event->kind == EVENT_MOVE) {
        put_place(self, CODE_MOVE, event);
    } else if (event->kind == EVENT_JOIN) {
        self->class_names[event->object] = report_if_null(strdup(event->class_name));
        put_place(self, CODE_JOIN, event);
    } else {
        put(self, event->kind == EVENT_SOLUTION ? CODE_SOLUTION : CODE_END);
    }
    return true;
}

void recording_init(Recording *self, bool all, const Embedded *students_file)
{
    *self = (Recording){.view.see = see, .all = all, .students_file = students_file};
}

void recording_free(Recording *self)
{
    for (int object = 0; object <= LARGEST_CHAIN; object++)
        free(self->class_names[object]);
    free(self->codes);
}
