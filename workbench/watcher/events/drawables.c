#include "watcher/events/drawables.h"

#include "base/pool.h"
#include "watcher/events/shapes.h"
#include "watcher/events/values.h"
#include "watcher/memory/memory.h"
#include "watcher/memory/scalars.h"

/* With so many things at once, a field no longer leads to a new one. */
enum { MOST_THINGS = 50000 };

typedef struct Told {
    uint64_t digest;     /* of the facts */
    const void *pointer; /* what the field held, if it is a pointer to data */
} Told;

static struct {
    Teller *tell;
    Span *objects, *arrays; /* an object may lie inside an array of bytes */
    long long made, alive;
    Thing *untold;
    Facts facts;
} things;

void things_open(Teller *tell)
{
    things.tell = tell;
}

static void tell_later(Thing *thing)
{
    if (thing->is_untold)
        return;
    thing->is_untold = true;
    thing->next_untold = things.untold;
    things.untold = thing;
}

static void take_off_the_map(Thing *thing)
{
    spans_remove(thing->record != NULL ? &things.objects : &things.arrays, &thing->span);
    pool_give_back(thing->told, thing->value_count * sizeof(Told));
    things.alive--;
}

void things_remove(Thing *thing)
{
    take_off_the_map(thing);
    thing->is_gone = true;
    tell_later(thing);
}

/* If she was followed `earlier`, with less known of her, she keeps her number. */
static Thing *follow(Thing *earlier, const Span *span, const Struct *record, Datum items)
{
    Thing *thing = earlier != NULL ? earlier : pool_take(sizeof *thing);
    Span **map = record != NULL ? &things.objects : &things.arrays, *other;

    if (earlier != NULL)
        take_off_the_map(earlier);
    else
        thing->number = ++things.made;
    while ((other = spans_find(*map, span->start, span->size)) != NULL)
        things_remove((Thing *)other);
    thing->span = (Span){.start = span->start, .size = span->size};
    thing->record = record;
    thing->items = items;
    thing->is_introduced = thing->is_named = false;
    thing->digest = 0;
    thing->value_count = shapes_count(thing);
    thing->told = pool_take(thing->value_count * sizeof(Told));
    spans_add(map, &thing->span);
    things.alive++;
    tell_later(thing);
    return thing;
}

Thing *things_among(const void *start, size_t size)
{
    Span *object = spans_find(things.objects, start, size);

    return (Thing *)(object != NULL ? object : spans_find(things.arrays, start, size));
}

static bool turns_out_to_be(const Thing *thing, const Object *object)
{
    if (thing->span.start != object->span.start)
        return false;
    if (thing->record == NULL)
        return thing->span.size == object->span.size;
    return layout_holds(object->record, 0, thing->record);
}

static Thing *thing_for_object(const Object *object)
{
    Thing *thing = things_among(object->span.start, 1);
    bool is_she = thing != NULL && turns_out_to_be(thing, object);

    if (is_she && thing->record != NULL && layout_is_same(thing->record, object->record))
        return thing;
    return follow(is_she ? thing : NULL, &object->span, object->record, (Datum){.name = NULL});
}

/* Only a field that points to it can say what its items are. */
static Thing *thing_for_array(const Region *region, const Datum *field)
{
    Thing *thing = (Thing *)spans_find(things.arrays, region->span.start, 1);
    Datum items = thing != NULL ? thing->items : (Datum){.name = ""};

    if (items.size == 0 && field != NULL)
        items = (Datum){"", field->target_kind, .size = field->target_size};
    items.count = items.size > 0 ? region->span.size / items.size : 0;
    if (thing != NULL && thing->span.size == region->span.size && thing->items.count == items.count)
        return thing;
    return follow(thing, &region->span, NULL, items);
}

static Thing *thing_through(const void *address, const Datum *field)
{
    const Object *object = objects_at(address);
    const Region *region = object == NULL ? regions_find(address, 1) : NULL;

    if (object != NULL)
        return thing_for_object(object);
    return region != NULL ? thing_for_array(region, field) : NULL;
}

Thing *things_at(const void *address)
{
    return thing_through(address, NULL);
}

/* False if it leads to no thing. */
static bool add_target(Facts *facts, const Datum *field, const char *pointer)
{
    const Thing *target = thing_through(pointer, field);

    if (target == NULL)
        return false;
    facts_add_number(facts, "to", target->number);
    shapes_add_part(facts, target, pointer);
    return true;
}

static void add_plain_value(Facts *facts, const Datum *datum, Value value)
{
    const Function *function = datum->kind == WATCH__CODE ? code_function(value.code) : NULL;

    values_add(facts, "value", datum, value);
    if (function != NULL && function->origin != WATCH__DRIVER)
        facts_add_number(facts, "function", function->index);
}

void things_add_value(Facts *facts, const Datum *datum, Value value)
{
    if (datum->kind != WATCH__POINTER || !add_target(facts, datum, value.pointer))
        add_plain_value(facts, datum, value);
}

typedef struct Look {
    Thing *thing;
    Facts *facts;
    size_t at;
    uint64_t digest;
} Look;

/* A pointer to a thing that is gone still leads to her, as it was last told. Then this is false. */
static bool add_field(Facts *facts, const Span *span, const Leaf *leaf, Told *told)
{
    int kind = leaf->field->kind;
    Value value;

    if ((kind != WATCH__POINTER && kind != WATCH__CODE) || leaf->offset + leaf->size > span->size ||
        !scalars_read(leaf, span->start + leaf->offset, &value)) {
        values_add_leaf(facts, "value", &(Object){.span = *span}, leaf);
        return true;
    }
    if (kind == WATCH__CODE) {
        add_plain_value(facts, leaf->field, value);
        return true;
    }
    bool is_as_before = value.pointer != NULL && value.pointer == told->pointer;
    bool is_too_many = things.alive >= MOST_THINGS && things_among(value.pointer, 1) == NULL;
    told->pointer = value.pointer;
    if (is_too_many && value.pointer != NULL)
        facts_add(facts, FACT_UNKNOWN, "value", "");
    else if (add_target(facts, leaf->field, value.pointer))
        return true;
    else
        add_plain_value(facts, leaf->field, value);
    return !is_as_before;
}

static bool add_if_changed(const Leaf *leaf, void *context)
{
    Look *look = context;
    Told *told = &look->thing->told[look->at];
    size_t opened = facts_open(look->facts, FACT_GROUP, ""), first = look->facts->used;
    bool is_news = add_field(look->facts, &look->thing->span, leaf, told);
    Fact added = {FACT_GROUP, "", look->facts->bytes + first, look->facts->used - first};
    uint64_t digest = facts_digest(added.text, added.length);

    if (leaf->field->kind == WATCH__TEXT || fact_next(&added).kind == FACT_UNKNOWN)
        look->digest = 0;
    if (is_news && digest != told->digest) {
        told->digest = digest;
        facts_add_number(look->facts, "at", (long long)look->at);
        facts_close(look->facts, opened);
    } else {
        facts_cancel(look->facts, opened);
    }
    /* Her own pointer may have just shown that she is a larger struct. She is then told afresh. */
    return ++look->at < look->thing->value_count && look->thing->is_introduced &&
           !look->thing->is_gone;
}

/* Most looks find no change, and this is far quicker than to read each field. */
static uint64_t digest_if_small(const Span *span)
{
    char bytes[256];

    if (span->size > sizeof bytes || !memory_read(bytes, span->start, span->size))
        return 0;
    return facts_digest(bytes, span->size);
}

bool things_add_changes(Facts *facts, Thing *thing)
{
    if (thing->is_gone || !thing->is_introduced || thing->value_count == 0)
        return false;
    Look look = {thing, facts, 0, digest_if_small(&thing->span)};
    if (look.digest != 0 && look.digest == thing->digest)
        return false;
    facts_add_number(facts, "thing", thing->number);
    size_t opened = facts_open(facts, FACT_LIST, "values"), empty = facts->used;
    shapes_walk(thing, add_if_changed, &look);
    thing->digest = thing->is_introduced ? look.digest : 0;
    bool has_changed = facts->used > empty;
    facts_close(facts, opened);
    return has_changed && thing->is_introduced;
}

void things_note_name(const void *start)
{
    Thing *thing = things_among(start, 1);

    if (thing != NULL)
        tell_later(thing);
}

static Facts *begin_telling(const Thing *thing)
{
    things.facts.used = 0;
    if (thing != NULL)
        facts_add_number(&things.facts, "thing", thing->number);
    return &things.facts;
}

static void introduce(Thing *thing)
{
    shapes_add(begin_telling(NULL), thing);
    things.tell("shape", &things.facts);
    shapes_add_home(begin_telling(thing), thing);
    things.tell("enter", &things.facts);
    thing->is_introduced = true;
    if (things_add_changes(begin_telling(NULL), thing))
        things.tell("set", &things.facts);
}

static void tell_name(Thing *thing)
{
    const Region *region = regions_find(thing->span.start, 1);
    const Object *object = thing->record != NULL ? objects_among(thing->span.start, 1) : NULL;
    Name name = object != NULL ? object->name : (Name){.stem = NULL};

    if (thing->record == NULL && region != NULL && region->number > 0)
        name = (Name){"block", region->number, false};
    if (name.stem == NULL)
        return;
    thing->is_named = true;
    facts_add(begin_telling(thing), FACT_NAME, "name", names_spell(name).text);
    things.tell("name", &things.facts);
}

void things_tell_untold(void)
{
    for (Thing *thing; (thing = things.untold) != NULL;) {
        things.untold = thing->next_untold;
        thing->is_untold = false;
        if (thing->is_gone)
            things.tell("gone", begin_telling(thing));
        if (!thing->is_gone && !thing->is_introduced)
            introduce(thing);
        if (!thing->is_gone && !thing->is_named)
            tell_name(thing);
    }
}
