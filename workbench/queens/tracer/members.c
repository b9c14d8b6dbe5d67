#include "queens/tracer/members.h"

#include "watcher/calls/calls.h"
#include "watcher/memory/layout.h"
#include "watcher/memory/memory.h"

static int column_of(const Lineup *self, const void *pointer)
{
    int column = self->length;

    while (column >= 0 && self->members[column].queen != pointer)
        column--;
    return column >= 0 && pointer != NULL ? column : NOBODY;
}

int lineup_place(const Lineup *self, const Queen *queen, int sender)
{
    if (sender > SENTINEL && sender <= self->length && self->members[sender - 1].queen == queen)
        return sender - 1;
    int column = column_of(self, queen);
    if (column != NOBODY)
        return column;
    column = queen->column;
    if (column < 1 || column > self->size)
        return SENTINEL;
    return column <= self->length ? INNER + column : column; /* or she is still being made */
}

int lineup_place_of_any(const Lineup *self, const void *pointer)
{
    static const Datum no_fields = {.name = NULL};
    static const Struct queen = {"Queen", sizeof(Queen), .fields = &no_fields};
    const Object *object = objects_among(pointer, 1);
    Queen copy;

    if (column_of(self, pointer) != NOBODY || object == NULL)
        return column_of(self, pointer);
    size_t offset = (size_t)((const char *)pointer - object->span.start);
    if (!layout_holds(object->record, offset, &queen) || !memory_read(&copy, pointer, sizeof copy))
        return NOBODY;
    return lineup_place(self, &copy, MAIN);
}

bool lineup_note_store(Lineup *self, const void *start, size_t size)
{
    for (int column = 1; column <= self->readable; column++) {
        Member *member = &self->members[column];
        if ((uintptr_t)&member->queen->row - (uintptr_t)start < size) {
            member->mover = calls_place();
            return true;
        }
    }
    return false;
}

int lineup_next_mover(const Lineup *self, int column)
{
    while (++column <= self->readable) {
        if (self->members[column].queen->row != self->members[column].row)
            return column;
    }
    return 0;
}
