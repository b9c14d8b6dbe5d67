#include "queens/tracer/members.h"

#include "watcher/calls/calls.h"
#include "watcher/memory/layout.h"
#include "watcher/memory/memory.h"

static int column_of(const Members *self, const void *pointer)
{
    int column = self->length;

    while (column >= 0 && self->at[column].queen != pointer)
        column--;
    return column >= 0 && pointer != NULL ? column : NOBODY;
}

int members_place(const Members *self, const Queen *queen, int sender)
{
    if (sender > SENTINEL && sender <= self->length && self->at[sender - 1].queen == queen)
        return sender - 1;
    int column = column_of(self, queen);
    if (column != NOBODY)
        return column;
    column = queen->column;
    if (column < 1 || column > self->size)
        return SENTINEL;
    return column <= self->length ? INNER + column : column; /* or she is still being made */
}

int members_place_of_any(const Members *self, const void *pointer)
{
    static const Datum no_fields = {.name = NULL};
    static const Struct queen = {"Queen", sizeof(Queen), .fields = &no_fields};
    const Object *object = objects_at(pointer);
    Queen copy;

    if (column_of(self, pointer) != NOBODY || object == NULL)
        return column_of(self, pointer);
    size_t offset = (size_t)((const char *)pointer - object->span.start);
    if (!layout_holds(object->record, offset, &queen) || !memory_read(&copy, pointer, sizeof copy))
        return NOBODY;
    return members_place(self, &copy, MAIN);
}

bool members_note_store(Members *self, const void *start, size_t size)
{
    for (int column = 1; column <= self->readable; column++) {
        Member *member = &self->at[column];
        if ((uintptr_t)&member->queen->row - (uintptr_t)start < size) {
            member->mover = calls_place();
            return true;
        }
    }
    return false;
}

int members_next_mover(const Members *self, int column)
{
    while (++column <= self->readable) {
        if (self->at[column].queen->row != self->at[column].row)
            return column;
    }
    return 0;
}
