#include "replay/recording.h"

#include "cli/report.h"
#include "util/array.h"

#include <stdlib.h>
#include <string.h>

/* Each code is followed by the numbers that `see` gives it. */
enum {
    CODE_SEND,
    CODE_FALSE,
    CODE_TRUE,
    CODE_MOVE,
    CODE_JOIN,
    CODE_SOLUTION,
    CODE_END,
    CODE_JUMPED
};

/* A neighbor that is not an object of the chain. */
enum { NO_NEIGHBOR = -2, UNKNOWN_NEIGHBOR = -3 };

/* The first addresses are those of the lesson's own vtables. */
enum { LESSON_CLASSES = 3 };

static void put(Recording *self, int code)
{
    self->codes = array_make_room(self->codes, self->length, &self->capacity, sizeof code);
    self->codes[self->length++] = code;
}

int recording_function(const Function *function)
{
    return function != NULL ? function->index : -1;
}

static int name_index(Recording *self, const char *name)
{
    for (size_t i = 0; i < self->name_count; i++) {
        if (strcmp(self->names[i], name) == 0)
            return (int)i;
    }
    self->names = array_make_room(self->names, self->name_count, &self->name_capacity, sizeof name);
    self->names[self->name_count] = report_if_null(strdup(name));
    return (int)self->name_count++;
}

static int address_index(Recording *self, const void *address)
{
    Row row = {{0}};

    memcpy(row.numbers, &address, sizeof address);
    return pool_add(&self->addresses, row);
}

/* A table: which address it is at, its name, whether it is the lesson's, and its functions. */
static int table_index(Recording *self, const QueenVTable *vtable, const char *name)
{
    int address = address_index(self, vtable);
    Row row = {{address, name_index(self, name), address < LESSON_CLASSES}};

    for (Selector selector = 0; selector < SELECTOR_COUNT; selector++)
        row.numbers[3 + selector] =
            recording_function(code_function(selector_slot(vtable, selector)));
    return pool_add(&self->tables, row);
}

static int trail_index(Recording *self, Trail trail)
{
    return pool_add(&self->trails, (Row){{recording_function(trail.function),
                                          (int)(uint32_t)trail.lines, (int)(trail.lines >> 32)}});
}

static int neighbor_of(const Recording *self, const Queen *queen)
{
    if (queen->neighbor == NULL)
        return NO_NEIGHBOR;
    for (int column = 0; column <= self->size; column++) {
        if (self->objects[column] == queen->neighbor)
            return column;
    }
    return UNKNOWN_NEIGHBOR;
}

/* A send: the selector, the receiver, her table, the sending function and line, and her fields.
 * The page follows the rows of the chain's own queens, which keeps the sends few. */
static int send_index(Recording *self, const Message *message, const Queen *queen)
{
    Place site = message->sender;
    bool row_is_followed = message->to > SENTINEL && message->to <= LARGEST_CHAIN &&
                           self->objects[message->to] == queen;

    return pool_add(&self->sends,
                    (Row){{(int)message->selector, message->to,
                           table_index(self, queen->vtable, message->class_name),
                           recording_function(site.function), site.line, neighbor_of(self, queen),
                           row_is_followed ? 0 : queen->row, queen->column, queen->size}});
}

static void put_send(Recording *self, const Event *event)
{
    put(self, CODE_SEND);
    put(self, send_index(self, &event->message, event->queen));
    if (event->message.selector == CAN_ATTACK) {
        put(self, event->message.square.row);
        put(self, event->message.square.column);
    }
}

static void put_place(Recording *self, int code, const Event *event, int index)
{
    put(self, code);
    put(self, event->object);
    put(self, event->square.row);
    put(self, index);
}

static bool see(View *view, const Event *event)
{
    Recording *self = (Recording *)view;

    if (event->kind == EVENT_START) {
        self->engine = event->engine;
    } else if (event->kind == EVENT_SEND) {
        put_send(self, event);
        return event->message.id <= MOST_MESSAGES;
    } else if (event->kind == EVENT_RETURN) {
        put(self, event->has_jumped ? CODE_JUMPED : event->result ? CODE_TRUE : CODE_FALSE);
        put(self, trail_index(self, event->trail));
    } else if (event->kind == EVENT_MOVE) {
        put_place(self, CODE_MOVE, event, trail_index(self, event->trail));
    } else if (event->kind == EVENT_JOIN) {
        self->objects[event->object] = event->queen;
        put_place(self, CODE_JOIN, event,
                  table_index(self, event->queen->vtable, event->class_name));
    } else {
        put(self, event->kind == EVENT_SOLUTION ? CODE_SOLUTION : CODE_END);
    }
    return true;
}

void recording_init(Recording *self, int size, bool all, const char *class_files)
{
    Queen samples[LESSON_CLASSES];

    *self = (Recording){.view.see = see,
                        .engine = "sentinel",
                        .size = size,
                        .all = all,
                        .class_files = class_files};
    Sentinel_init(&samples[0]);
    Queen_init(&samples[1], 1, 1, &samples[0]);
    NullPtrQueen_init(&samples[2], 1, 1, NULL);
    for (int i = 0; i < LESSON_CLASSES; i++)
        address_index(self, samples[i].vtable);
}

void recording_free(Recording *self)
{
    for (size_t i = 0; i < self->name_count; i++)
        free(self->names[i]);
    free(self->names);
    free(self->codes);
    free(self->sends.rows);
    free(self->trails.rows);
    free(self->tables.rows);
    free(self->addresses.rows);
}
