#include "watcher/objects/placing.h"

#include "base/pool.h"
#include "watcher/objects/changes.h"
#include "watcher/objects/following.h"
#include "watcher/objects/links.h"
#include "watcher/objects/unions.h"

/* The pointers that led to it wait in `orphans`, until it is known what takes its place. */
static void discard(Object *object, Object *orphans)
{
    while (object->inner != NULL)
        discard((Object *)object->inner, orphans);
    if (watching.listener != NULL)
        watching.listener->removing(object);
    links_hand_over(object, orphans);
    following_stop(object);
    objects_delete(object);
}

static void find_again(Object *target, const Span *bytes)
{
    links_find_again(target, bytes, changes_tell_of_new_target);
}

static void clear_place(Span **set, const char *start, size_t size, Object *orphans)
{
    for (Span *other; (other = spans_find(*set, start, size)) != NULL;)
        discard((Object *)other, orphans);
}

void placing_remove(Object *object)
{
    Object orphans = {.region = object->region};

    discard(object, &orphans);
    find_again(&orphans, NULL);
}

/* The bytes that it lies in were part of an array until now. */
static void take_place(Object *object)
{
    Object orphans = {.region = object->region};
    Object *host = object->outer != NULL ? object->outer : object->region->plain;
    Span **set = objects_set(object);
    bool is_the_first = *set == NULL;

    clear_place(set, object->span.start, object->span.size, &orphans);
    spans_add(set, &object->span);
    find_again(&orphans, NULL);
    if (host != NULL)
        find_again(host, &object->span);
    if (host != NULL && (is_the_first || object->outer != NULL))
        changes_tell_meaning(host, &object->span);
}

/* A block that was known only as bytes stays the same object, if the struct fills it. */
Object *placing_add(Region *region, Object *outer, const char *start, const Struct *record)
{
    size_t size = objects_size_for(region, outer, start, record);
    Object *object = region->plain;

    if (object != NULL && outer == NULL && size == region->span.size && region->objects == NULL) {
        region->plain = NULL;
        spans_add(&region->objects, &object->span);
        placing_reshape(object, record);
        return object;
    }
    object = objects_new(region, start, size, record);
    object->outer = outer;
    take_place(object);
    return object;
}

static void reshape(Object *object, const Struct *record, size_t size)
{
    size_t old_size = object->span.size;

    unions_forget(object);
    object->record = record;
    if (!objects_is_plain(object))
        spans_remove(objects_set(object), &object->span);
    object->span.size = size;
    following_resize(object, old_size);
    if (watching.listener != NULL)
        watching.listener->reshaped(object);
    if (!objects_is_plain(object))
        take_place(object);
    if (size < old_size)
        find_again(object, NULL);
    if (watching.listener != NULL)
        watching.listener->compared();
}

void placing_reshape(Object *object, const Struct *record)
{
    const Region *region = object->region;

    reshape(object, record,
            objects_is_plain(object)
                ? region->span.size
                : objects_size_for(region, object->outer, object->span.start, record));
}

void placing_cut_short(Object *object, const char *end)
{
    reshape(object, object->record, objects_offset(object, end));
}

/* The one that stays behind keeps its name too, for the pointers that still lead there. */
Object *placing_move(Object *object, Region *to)
{
    size_t offset = (size_t)(object->span.start - object->region->span.start);
    const char *start = to->span.start + offset;

    if (offset >= to->span.size || object->outer != NULL)
        return NULL;
    Object *moved = pool_take(sizeof *moved);
    *moved = *object;
    moved->region = to;
    moved->inner = NULL;
    moved->links_in = NULL;
    moved->shown = NULL;
    moved->marks = NULL;
    moved->span.start = start;
    moved->span.size = objects_is_plain(object) ? to->span.size
                                                : objects_size_for(to, NULL, start, object->record);
    if (objects_is_plain(object))
        to->plain = moved;
    else
        spans_add(&to->objects, &moved->span);
    unions_move(object, moved);
    object->drawing = (struct Drawing){.number = 0};
    return moved;
}
