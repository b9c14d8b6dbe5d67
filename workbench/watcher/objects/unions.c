#include "watcher/objects/unions.h"

#include "base/pool.h"

typedef unsigned short Mark;

static size_t bytes_of(const Datum *field)
{
    return field->size * layout_items(field, field->size);
}

static void set_marks(Object *object, size_t offset, size_t size, Mark mark)
{
    if (object->marks == NULL)
        object->marks = pool_take(object->span.size * sizeof(Mark));
    for (size_t i = offset; i - offset < size && i < object->span.size; i++) {
        object->has_new_member |= object->marks[i] != mark;
        object->marks[i] = mark;
    }
}

/* A member that is written takes the place of the whole of the last one. */
static bool clear_outermost_member(const Leaf *leaf, void *object)
{
    const Leaf *member = NULL;

    for (; leaf != NULL; leaf = leaf->parent)
        member = leaf->field->is_in_union ? leaf : member;
    if (member != NULL)
        set_marks(object, member->offset, member->size, 0);
    return true;
}

static void mark_field(Object *object, size_t offset, const Datum *field, bool is_write)
{
    size_t size = bytes_of(field);
    bool is_taken = false;

    for (size_t i = offset; object->marks != NULL && i - offset < size && i < object->span.size;
         i++)
        is_taken |= object->marks[i] != 0 && object->marks[i] != field->mark;
    if (is_taken && !is_write)
        return;
    if (is_taken)
        layout_walk(object->record, &(Walk){object->span.size, offset, offset + size, SIZE_MAX,
                                            clear_outermost_member, object});
    set_marks(object, offset, size, field->mark);
}

void unions_note_use(Object *object, const char *start, const Datum *field, bool is_write)
{
    if (object->record->has_union && field->record == NULL)
        mark_field(object, objects_offset(object, start), field, is_write);
}

typedef struct Copying {
    Object *object;
    size_t offset;
} Copying;

static bool mark_copied(const Leaf *leaf, void *context)
{
    const Copying *copying = context;

    if (!leaf->is_in_union && leaf->item <= 0)
        mark_field(copying->object, copying->offset + leaf->offset, leaf->field, true);
    return true;
}

static void mark_copy(Object *object, const char *start, size_t size, const Struct *record)
{
    if (record != NULL && start >= object->span.start)
        layout_walk(record, &(Walk){size, 0, size, 1, mark_copied,
                                    &(Copying){object, objects_offset(object, start)}});
}

void unions_note_copy(Object *object, const char *start, size_t size, const Struct *record)
{
    size_t offset = start > object->span.start ? objects_offset(object, start) : 0;

    if (!object->record->has_union)
        return;
    mark_copy(object, start, size, record);
    if (record == NULL || record->has_union) { /* a copy does not say which members it holds */
        set_marks(object, offset, objects_offset(object, start + size) - offset, 0);
        mark_copy(object, start, size, record);
    }
}

/* How many of its fields have been written as such. */
static int score_of(const Object *object, size_t offset, const Datum *field)
{
    int score = 0;

    offset += field->offset;
    if (object->marks == NULL || offset >= object->span.size)
        return 0;
    if (field->record == NULL)
        return field->mark != 0 && object->marks[offset] == field->mark;
    for (const Datum *inner = field->record->fields; inner->name != NULL; inner++)
        score += score_of(object, offset, inner);
    return score;
}

static bool do_overlap(const Datum *one, const Datum *other)
{
    return one->offset < other->offset + bytes_of(other) &&
           other->offset < one->offset + bytes_of(one) &&
           (one->mask == NULL || other->mask == NULL);
}

/* The field that stands for no member has no mark. */
bool unions_is_chosen(const Object *object, const Struct *owner, size_t offset, const Datum *field)
{
    if (object == NULL)
        return field->mark == 0;
    int score = score_of(object, offset, field);
    if (score == 0 && field->mark != 0)
        return false;
    for (const Datum *other = owner->fields; other->name != NULL; other++) {
        if (other == field || !other->is_in_union || !do_overlap(field, other))
            continue;
        int others = score_of(object, offset, other);
        if (others > score || (others == score && other < field))
            return false;
    }
    return true;
}

bool unions_is_in_use(const Object *object, const Leaf *leaf)
{
    for (; leaf != NULL && leaf->is_in_union; leaf = leaf->parent) {
        size_t owners_offset = leaf->parent != NULL ? leaf->parent->offset : 0;
        if (leaf->field->is_in_union &&
            !unions_is_chosen(object, leaf->owner, owners_offset, leaf->field))
            return false;
    }
    return true;
}

void unions_move(Object *from, Object *to)
{
    if (from->span.size != to->span.size)
        return;
    to->marks = from->marks;
    from->marks = NULL;
}

void unions_forget(Object *object)
{
    pool_give_back(object->marks, object->span.size * sizeof(Mark));
    object->marks = NULL;
}
