/* Fields that change, that are never set, or that still hold a block when their object is freed. */
#include "watcher/calls/calls.h"
#include "watcher/memory/layout.h"
#include "watcher/memory/scalars.h"
#include "watcher/objects/following.h"
#include "watcher/objects/unions.h"
#include "watcher/summary/observations.h"
#include "watcher/summary/summary.h"

#include <string.h>

typedef struct Visit {
    const Object *object;
    Place place;
} Visit;

static const void *pointer_in(const Object *object, const Leaf *leaf)
{
    bool is_pointer = layout_is_pointer(leaf) && unions_is_in_use(object, leaf);
    Value value;

    return is_pointer && objects_read(object, leaf, &value) ? value.pointer : NULL;
}

static Facts *begin_about(const Object *object, const Leaf *leaf)
{
    Facts *facts = observations_begin();

    observations_add_object(facts, object);
    facts_add_name(facts, "field", leaf->field->name);
    facts_add_name(facts, "owner", leaf->owner->name);
    return facts;
}

static void walk(const Object *object, Place place, Visitor *visit)
{
    layout_walk(object->record, &(Walk){object->span.size, 0, object->span.size, 1, visit,
                                        &(Visit){object, place}});
}

static bool is_whole_number(const Leaf *leaf)
{
    return leaf->field->kind >= WATCH__BOOL && leaf->field->kind <= WATCH__UNSIGNED;
}

static bool has_fallen(const Object *object, const Leaf *leaf)
{
    Value before, now;

    return is_whole_number(leaf) &&
           scalars_read(leaf, object->shown + leaf->offset, NULL, &before) &&
           objects_read(object, leaf, &now) && now.integer < before.integer;
}

/* A table's pointer is listed for each object, so that the order of its changes can be seen. */
static void note_change(const Object *object, const Leaf *leaf, Place place)
{
    const Object *table =
        leaf->field->points_to_table ? objects_at(pointer_in(object, leaf)) : NULL;
    bool is_null = layout_is_pointer(leaf) && pointer_in(object, leaf) == NULL;
    Place own = stop_students_place();
    uintptr_t key[] = {(uintptr_t)leaf->field,
                       (uintptr_t)place.function,
                       (uintptr_t)place.line,
                       (uintptr_t)own.function,
                       has_fallen(object, leaf) || is_null,
                       object->region->storage,
                       leaf->field->points_to_table ? object->serial : 0};

    if (!observations_is_new(key, sizeof key))
        return;
    Facts *facts = begin_about(object, leaf);
    observations_add_place(facts, "place", code_is_students(place.function) ? place : own);
    facts_add_name(facts, "by", place.function->name);
    facts_add_number(facts, "depth", calls.depth);
    observations_add_open_method(facts);
    if (is_whole_number(leaf))
        facts_add_flag(facts, "has_fallen", has_fallen(object, leaf));
    if (is_null)
        facts_add_flag(facts, "is_null", true);
    const Object *receiver = objects_at(calls.top->receiver);
    facts_add_flag(facts, "is_like_self",
                   receiver != NULL && receiver != object &&
                       layout_holds(receiver->record, 0, object->record));
    if (leaf->field->points_to_table) {
        const void *before = NULL;
        memcpy(&before, object->shown + leaf->offset, sizeof before);
        if (objects_at(before) != NULL)
            facts_add_name(facts, "was", observations_table_name(objects_at(before)));
        facts_add_number(facts, "object", (long long)object->serial);
        facts_add_name(facts, "table", table != NULL ? observations_table_name(table) : "");
    }
    observations_end("change");
}

/* As when a square of a board is marked, or is cleared again. */
static void note_item_change(const Object *array, const Leaf *leaf, Place place)
{
    Value now;

    if (!is_whole_number(leaf) || !objects_read(array, leaf, &now))
        return;
    bool is_cleared = now.integer <= 0 && has_fallen(array, leaf);
    uintptr_t key[] = {(uintptr_t)array->region->name, (uintptr_t)place.function,
                       (uintptr_t)place.line, is_cleared};
    if (!observations_is_new(key, sizeof key))
        return;
    Facts *facts = observations_begin();
    facts_add_name(facts, "variable", array->region->name);
    observations_add_place(facts, "place", place);
    observations_add_open_method(facts);
    facts_add_flag(facts, "is_cleared", is_cleared);
    observations_end("item-change");
}

/* A change with no place is a driver's, as when the examiner's spy counts its messages. */
void summary_change(const Change *change)
{
    if (change->cause > CAUSE_UNSEEN || change->place.function == NULL)
        return;
    if (!objects_is_plain(change->object))
        note_change(change->object, change->field, change->place);
    else if (change->object->region->name != NULL)
        note_item_change(change->object, change->field, change->place);
}

void summary_follow_array(const void *address, size_t size)
{
    Region *array = watching.wants_objects ? regions_find(address, size) : NULL;

    if (array != NULL && array->is_array && array->record == NULL &&
        array->span.size <= LARGEST_CHECKED)
        following_start(objects_plain(array));
}

static bool note_if_held(const Leaf *leaf, void *context)
{
    const Visit *visit = context;
    const Region *block = regions_block(pointer_in(visit->object, leaf));

    if (block == NULL || block->record == visit->object->record)
        return true;
    uintptr_t key[] = {(uintptr_t)leaf->field, (uintptr_t)visit->object->record,
                       (uintptr_t)block->origin.line};
    if (!observations_is_new(key, sizeof key))
        return true;
    Facts *facts = begin_about(visit->object, leaf);
    observations_add_place(facts, "place", visit->place);
    observations_add_place(facts, "block", block->origin);
    observations_end("held");
    return true;
}

void summary_free(Object *object, Place place)
{
    uintptr_t key[] = {(uintptr_t)object->record,
                       (uintptr_t)object->region->origin.line,
                       (uintptr_t)place.function,
                       (uintptr_t)place.line,
                       0,
                       0};

    if (observations_is_new(key, sizeof key)) {
        Facts *facts = observations_begin();
        observations_add_object(facts, object);
        observations_add_place(facts, "place", place);
        observations_end("free");
    }
    summary_unset_fields(object);
    walk(object, place, note_if_held);
}

static bool note_if_unset(const Leaf *leaf, void *context)
{
    const Object *object = ((const Visit *)context)->object;
    bool lacks_table = leaf->field->points_to_table && pointer_in(object, leaf) == NULL;
    const void *key[] = {leaf->field, object->record};

    if (leaf->offset + leaf->size > object->span.size || leaf->field->count > 0 ||
        leaf->field->is_open || leaf->field->kind == WATCH__UNKNOWN || leaf->is_in_union)
        return true;
    if (!lacks_table &&
        !regions_is_unset(object->region, object->span.start + leaf->offset, leaf->size))
        return true;
    if (observations_is_new(key, sizeof key)) {
        facts_add_flag(begin_about(object, leaf), "is_table", leaf->field->points_to_table);
        observations_end("unset");
    }
    return true;
}

void summary_unset_fields(Object *object)
{
    if (!object->has_had_a_message)
        walk(object, calls_place(), note_if_unset);
    object->has_had_a_message = true;
}
