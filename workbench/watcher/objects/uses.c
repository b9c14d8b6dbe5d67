#include "watcher/objects/uses.h"

#include "watcher/memory/memory.h"
#include "watcher/objects/gone.h"
#include "watcher/objects/lifetimes.h"
#include "watcher/objects/naming.h"
#include "watcher/objects/placing.h"

#include <string.h>

static bool is_held(const Object *object, const Use *use)
{
    return layout_holds(object->record, objects_offset(object, use->pointer), use->record);
}

static size_t room_at(const Object *object, const char *pointer)
{
    const Span *home = object->outer != NULL ? &object->outer->span : &object->region->span;

    return home->size - (size_t)(pointer - home->start);
}

static bool fills_its_block(const Object *object)
{
    return object->region->storage == STORAGE_HEAP &&
           object->span.size == object->region->span.size;
}

static Object *settle(Object *object)
{
    object->has_been_used = object->region->has_been_used = true;
    object->is_certain = fills_its_block(object);
    return object;
}

/* Memory that was not seen to be made becomes a region. What a freed block held is not revived. */
static Object *create(const Use *use, Object *outer)
{
    Region *region = regions_find(use->pointer, 1);
    size_t size = use->record->size;

    if (region == NULL) {
        Object *gone = gone_object(use->pointer);
        if (gone != NULL && is_held(gone, use))
            return gone;
        if (regions_find(use->pointer, size) != NULL || !memory_is_readable(use->pointer, size))
            return NULL;
        region = lifetimes_begin(&(Region){
            {.start = use->pointer, .size = size}, STORAGE_UNKNOWN, .filling = FILLED_IN_BULK});
    }
    if (region == NULL)
        return NULL;
    if (!region->has_been_used && region->storage == STORAGE_HEAP)
        region->record = NULL; /* the sizeof was that of something else */
    bool was_plain = region->plain != NULL;
    Object *object = settle(placing_add(region, outer, use->pointer, use->record));
    if (was_plain && region->plain == NULL)
        names_renew(object, use->place);
    return object;
}

/* As in `Rook *rook = malloc(sizeof(Queen))`, where the pointer says more than the size does. */
static bool is_first_use(const Object *object, const Use *use)
{
    return !object->has_been_used && use->pointer == object->span.start && fills_its_block(object);
}

static bool may_grow(const Object *object, const Use *use)
{
    bool has_room = use->record->size <= room_at(object, use->pointer) ||
                    object->region->storage == STORAGE_UNKNOWN;

    return !object->is_certain && use->pointer == object->span.start && has_room &&
           layout_holds(use->record, 0, object->record);
}

static Object *turn_into(Object *object, const Use *use)
{
    Region *region = object->region;
    size_t size = use->record->size;

    if (region->storage == STORAGE_UNKNOWN && size > room_at(object, use->pointer)) {
        const char *end = region->span.start + region->span.size;
        size_t more = size - room_at(object, use->pointer);
        if (regions_find(end, more) != NULL || !memory_is_readable(end, more))
            return NULL;
        lifetimes_clear(end, more);
        regions_resize(region, region->span.size + more);
        regions_note_filled(region, end, more, FILLED_IN_BULK);
    }
    if (!object->has_been_used)
        region->record = NULL;
    placing_reshape(object, use->record);
    names_renew(object, use->place);
    return settle(object);
}

static bool is_alike(const Datum *one, const Datum *other)
{
    bool are_whole_numbers = one->kind < WATCH__FLOAT && other->kind < WATCH__FLOAT;
    bool are_pointers = one->kind >= WATCH__TEXT && other->kind >= WATCH__TEXT;
    bool is_either_void =
        one->targets[0].kind == WATCH__UNKNOWN || other->targets[0].kind == WATCH__UNKNOWN;

    if (one->size != other->size || one->record != NULL || other->record != NULL)
        return false;
    if (are_pointers)
        return is_either_void || one->points_to_table == other->points_to_table;
    return are_whole_numbers || one->kind == other->kind;
}

typedef struct Match {
    const Datum *field;
    size_t offset;
    bool needs_name, is_found;
} Match;

static bool match_leaf(const Leaf *leaf, void *context)
{
    Match *match = context;
    bool is_there = leaf->offset == match->offset || leaf->field->mask != NULL;

    match->is_found = is_there && is_alike(leaf->field, match->field) &&
                      (!match->needs_name || strcmp(leaf->field->name, match->field->name) == 0);
    return !match->is_found;
}

static bool has_field(const Object *object, size_t offset, const Datum *field, bool needs_name)
{
    Match match = {field, offset + field->offset, needs_name, false};

    if (field->record != NULL)
        return layout_holds(object->record, match.offset, field->record);
    layout_walk(object->record,
                &(Walk){object->span.size, match.offset, match.offset + 1, 1, match_leaf, &match});
    return match.is_found;
}

/* Structs may begin alike with no base struct, and their fields need not have the same names. */
static bool is_like_its_beginning(const Object *object, const Use *use)
{
    size_t offset = objects_offset(object, use->pointer);

    for (const Datum *field = use->record->fields; field->name != NULL; field++) {
        if (field->record != NULL || !has_field(object, offset, field, false))
            return false;
    }
    return use->record->size < object->span.size || use->record->is_table;
}

static bool is_at_its_start(const Object *object, const Use *use)
{
    return use->field == NULL || objects_offset(object, use->pointer) + use->field->offset == 0;
}

/* Every class has a pointer to its table first, whatever it calls it. */
static bool is_shared_field(const Object *object, const Use *use)
{
    const Datum *field = use->field;

    if (field == NULL)
        return false;
    bool needs_name = !is_at_its_start(object, use) || field->kind != WATCH__POINTER;
    return has_field(object, objects_offset(object, use->pointer), field, needs_name);
}

static bool find_storage(const Leaf *leaf, void *is_found)
{
    const Datum *field = leaf->field;

    *(bool *)is_found =
        field->count > 1 || field->is_open || field->kind == WATCH__UNKNOWN || leaf->is_in_union;
    return !*(bool *)is_found;
}

/* An array of numbers or a union may hold anything. */
static bool lies_in_storage(const Object *object, const Use *use)
{
    size_t first = objects_offset(object, use->pointer), last = first + use->record->size - 1;
    bool has_first = false, has_last = false;

    layout_walk(object->record,
                &(Walk){object->span.size, first, first + 1, 1, find_storage, &has_first});
    layout_walk(object->record,
                &(Walk){object->span.size, last, last + 1, 1, find_storage, &has_last});
    return has_first && has_last && last < object->span.size;
}

/* A header may leave out its last fields, and let what it heads begin in their place. */
static bool begins_in_its_unused_end(const Object *object, const Use *use)
{
    size_t offset = objects_offset(object, use->pointer);

    return offset > 0 && object->region->storage == STORAGE_HEAP &&
           use->record->size <= room_at(object, use->pointer) &&
           regions_is_unset(object->region, use->pointer, object->span.size - offset);
}

static Object *create_behind(const Use *use, Object *header)
{
    placing_cut_short(header, use->pointer);
    return create(use, header->outer);
}

static bool is_declared_alone(const Object *object)
{
    const Region *region = object->region;

    return region->storage != STORAGE_HEAP && region->record != NULL && !region->is_array &&
           object->outer == NULL;
}

/* A program that shares out its own memory gives no sign when it uses a piece again. */
static bool is_loose(const Object *object, const Use *use)
{
    bool is_running = object->is_settled && objects_offset(object, use->self) < object->span.size;

    return !object->is_certain && !is_running;
}

/* A constructor begins with the first field, or else follows one that did. A list of free blocks
 * writes a pointer into each. */
static bool is_rebuilt(const Object *object, const Use *use)
{
    const Datum *field = use->field;
    bool is_link = field != NULL && field->targets[0].kind == WATCH__STRUCT &&
                   use->record->size <= 2 * sizeof(void *) && use->record->fields->record == NULL;

    if (!use->is_write || is_declared_alone(object) ||
        use->record->size > room_at(object, use->pointer))
        return false;
    return is_at_its_start(object, use) || is_link || !object->is_settled;
}

/* The innermost object there that holds the struct, or else the innermost. */
static Object *object_for(const Use *use, bool *is_its_struct)
{
    Object *innermost = objects_at(use->pointer), *object = innermost;

    while (object != NULL && !is_held(object, use))
        object = object->outer;
    *is_its_struct = object != NULL;
    if (object != NULL)
        object->has_been_used = object->region->has_been_used = true;
    return object != NULL ? object : innermost;
}

static bool is_new_struct(const Struct **latest, const Struct *record)
{
    bool is_new = *latest == NULL || !layout_is_same(*latest, record);

    *latest = record;
    return is_new;
}

/* A pointer that is only worked out may lead to no object, as at the end of a circular list. */
void uses_note_pointer(const Use *use, bool is_argument)
{
    bool is_its_struct;
    Object *object = object_for(use, &is_its_struct);
    const Region *region = regions_find(use->pointer, 1);

    if (is_its_struct)
        return;
    if (object == NULL) {
        if (is_argument || (region != NULL && region->storage == STORAGE_HEAP))
            create(use, NULL);
        return;
    }
    bool would_fill = use->record->size == room_at(object, use->pointer);
    if (is_first_use(object, use) || (may_grow(object, use) && (is_argument || would_fill)))
        turn_into(object, use);
    else if (!object->has_been_used)
        create(use, object->outer);
    else if (is_argument && lies_in_storage(object, use))
        create(use, object);
    else if (is_argument && begins_in_its_unused_end(object, use))
        create_behind(use, object);
    else if (object->is_certain && watching.observer->miscast != NULL &&
             is_new_struct(&object->miscast_as, use->record))
        watching.observer->miscast(object, use->record, use->place);
}

Object *uses_note_field(const Use *use)
{
    bool is_its_struct;
    Object *object = object_for(use, &is_its_struct);

    if (is_its_struct)
        return object;
    if (object == NULL)
        return create(use, NULL);
    if (is_first_use(object, use) || may_grow(object, use))
        return turn_into(object, use);
    if (!object->has_been_used)
        return create(use, object->outer);
    if (is_like_its_beginning(object, use))
        return object;
    bool is_begun_again = use->is_write && is_at_its_start(object, use) && is_loose(object, use);
    if (!is_begun_again && is_shared_field(object, use))
        return object;
    if (lies_in_storage(object, use))
        return create(use, object);
    if (begins_in_its_unused_end(object, use))
        return create_behind(use, object);
    if (is_loose(object, use) || is_rebuilt(object, use))
        return create(use, object->outer);
    if (watching.observer->misused != NULL && is_new_struct(&object->misused_as, use->record))
        watching.observer->misused(object, use->pointer, use->record,
                                   use->field != NULL ? use->field->name : NULL, use->place);
    return NULL;
}
