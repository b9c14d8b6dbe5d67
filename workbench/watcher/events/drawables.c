#include "watcher/events/drawables.h"

#include "base/pool.h"
#include "watcher/events/values.h"
#include "watcher/memory/memory.h"
#include "watcher/memory/scalars.h"

/* With so many drawables at once, a field no longer leads to a new one. */
enum { MOST_DRAWABLES = 50000 };

typedef struct Told {
    uint64_t digest;     /* of the facts */
    const void *pointer; /* what the field held, if it is a pointer to data */
} Told;

static struct {
    Teller *tell;
    Span *objects, *arrays; /* an object may lie inside an array of bytes */
    long long made, alive;
    Drawable *untold;
    Facts facts;
} drawables;

void drawables_open(Teller *tell)
{
    drawables.tell = tell;
}

static void tell_later(Drawable *drawable)
{
    if (drawable->is_untold)
        return;
    drawable->is_untold = true;
    drawable->next_untold = drawables.untold;
    drawables.untold = drawable;
}

static void take_off_the_map(Drawable *drawable)
{
    spans_remove(drawable->record != NULL ? &drawables.objects : &drawables.arrays,
                 &drawable->span);
    pool_give_back(drawable->told, drawable->value_count * sizeof(Told));
    drawables.alive--;
}

void drawables_remove(Drawable *drawable)
{
    take_off_the_map(drawable);
    drawable->is_gone = true;
    tell_later(drawable);
}

/* If it was followed `earlier`, with less known of it, it keeps its number. */
static Drawable *follow(Drawable *earlier, const Span *span, const Struct *record, Datum items)
{
    Drawable *drawable = earlier != NULL ? earlier : pool_take(sizeof *drawable);
    Span **map = record != NULL ? &drawables.objects : &drawables.arrays, *other;

    if (earlier != NULL)
        take_off_the_map(earlier);
    else
        drawable->number = ++drawables.made;
    while ((other = spans_find(*map, span->start, span->size)) != NULL)
        drawables_remove((Drawable *)other);
    drawable->span = (Span){.start = span->start, .size = span->size};
    drawable->record = record;
    drawable->items = items;
    drawable->is_introduced = drawable->is_named = false;
    drawable->digest = 0;
    drawable->value_count = shapes_count(drawable);
    drawable->told = pool_take(drawable->value_count * sizeof(Told));
    spans_add(map, &drawable->span);
    drawables.alive++;
    tell_later(drawable);
    return drawable;
}

Drawable *drawables_among(const void *start, size_t size)
{
    Span *object = spans_find(drawables.objects, start, size);

    return (Drawable *)(object != NULL ? object : spans_find(drawables.arrays, start, size));
}

static bool turns_out_to_be(const Drawable *drawable, const Object *object)
{
    if (drawable->span.start != object->span.start)
        return false;
    if (drawable->record == NULL)
        return drawable->span.size == object->span.size;
    return layout_holds(object->record, 0, drawable->record);
}

static Drawable *drawable_for_object(const Object *object)
{
    Drawable *drawable = drawables_among(object->span.start, 1);
    bool is_she = drawable != NULL && turns_out_to_be(drawable, object);

    if (is_she && drawable->record != NULL && layout_is_same(drawable->record, object->record))
        return drawable;
    return follow(is_she ? drawable : NULL, &object->span, object->record, (Datum){.name = NULL});
}

/* Only a field that points to it can say what its items are. */
static Drawable *drawable_for_array(const Region *region, const Datum *field)
{
    Drawable *drawable = (Drawable *)spans_find(drawables.arrays, region->span.start, 1);
    Datum items = drawable != NULL ? drawable->items : (Datum){.name = ""};

    if (items.size == 0 && field != NULL)
        items = (Datum){"", field->target_kind, .size = field->target_size};
    items.count = items.size > 0 ? region->span.size / items.size : 0;
    if (drawable != NULL && drawable->span.size == region->span.size &&
        drawable->items.count == items.count)
        return drawable;
    return follow(drawable, &region->span, NULL, items);
}

static Drawable *drawable_through(const void *address, const Datum *field)
{
    const Object *object = objects_at(address);
    const Region *region = object == NULL ? regions_find(address, 1) : NULL;

    if (object != NULL)
        return drawable_for_object(object);
    return region != NULL ? drawable_for_array(region, field) : NULL;
}

Drawable *drawables_at(const void *address)
{
    return drawable_through(address, NULL);
}

/* False if it leads to no drawable. */
static bool add_target(Facts *facts, const Datum *field, const char *pointer)
{
    const Drawable *target = drawable_through(pointer, field);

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

void drawables_add_value(Facts *facts, const Datum *datum, Value value)
{
    if (datum->kind != WATCH__POINTER || !add_target(facts, datum, value.pointer))
        add_plain_value(facts, datum, value);
}

typedef struct Look {
    Drawable *drawable;
    Facts *facts;
    size_t at;
    uint64_t digest;
} Look;

/* A pointer to a drawable that is gone still leads to it, as it was last told. Then this is false.
 */
static bool add_field(Facts *facts, const Span *span, const Leaf *leaf, Told *told)
{
    int kind = leaf->field->kind;
    Value value;

    if ((kind != WATCH__POINTER && kind != WATCH__CODE) || !scalars_read_in(span, leaf, &value)) {
        values_add_leaf(facts, "value", &(Object){.span = *span}, leaf);
        return true;
    }
    if (kind == WATCH__CODE) {
        add_plain_value(facts, leaf->field, value);
        return true;
    }
    bool is_as_before = value.pointer != NULL && value.pointer == told->pointer;
    bool is_too_many =
        drawables.alive >= MOST_DRAWABLES && drawables_among(value.pointer, 1) == NULL;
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
    Told *told = &look->drawable->told[look->at];
    size_t opened = facts_open(look->facts, FACT_GROUP, ""), first = look->facts->used;
    bool is_news = add_field(look->facts, &look->drawable->span, leaf, told);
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
    /* Its own pointer may have just shown that it is a larger struct. It is then told afresh. */
    return ++look->at < look->drawable->value_count && look->drawable->is_introduced &&
           !look->drawable->is_gone;
}

/* Most looks find no change, and this is far quicker than to read each field. */
static uint64_t digest_if_small(const Span *span)
{
    char bytes[256];

    if (span->size > sizeof bytes || !memory_read(bytes, span->start, span->size))
        return 0;
    return facts_digest(bytes, span->size);
}

bool drawables_add_changes(Facts *facts, Drawable *drawable)
{
    if (drawable->is_gone || !drawable->is_introduced || drawable->value_count == 0)
        return false;
    Look look = {drawable, facts, 0, digest_if_small(&drawable->span)};
    if (look.digest != 0 && look.digest == drawable->digest)
        return false;
    facts_add_number(facts, "drawable", drawable->number);
    size_t opened = facts_open(facts, FACT_LIST, "values"), empty = facts->used;
    shapes_walk(drawable, add_if_changed, &look);
    drawable->digest = drawable->is_introduced ? look.digest : 0;
    bool has_changed = facts->used > empty;
    facts_close(facts, opened);
    return has_changed && drawable->is_introduced;
}

void drawables_note_name(const void *start)
{
    Drawable *drawable = drawables_among(start, 1);

    if (drawable != NULL)
        tell_later(drawable);
}

static Facts *begin_telling(const Drawable *drawable)
{
    drawables.facts.used = 0;
    if (drawable != NULL)
        facts_add_number(&drawables.facts, "drawable", drawable->number);
    return &drawables.facts;
}

static void introduce(Drawable *drawable)
{
    shapes_add(begin_telling(NULL), drawable);
    drawables.tell("shape", &drawables.facts);
    const Region *home = regions_find(drawable->span.start, 1);
    Facts *facts = begin_telling(drawable);
    if (home != NULL)
        shapes_add_home(facts, drawable, home, drawables_among(home->span.start, 1));
    drawables.tell("enter", &drawables.facts);
    drawable->is_introduced = true;
    if (drawables_add_changes(begin_telling(NULL), drawable))
        drawables.tell("set", &drawables.facts);
}

static void tell_name(Drawable *drawable)
{
    const Region *region = regions_find(drawable->span.start, 1);
    const Object *object = drawable->record != NULL ? objects_among(drawable->span.start, 1) : NULL;
    Name name = object != NULL ? object->name : (Name){.stem = NULL};

    if (drawable->record == NULL && region != NULL && region->number > 0)
        name = (Name){"block", region->number, false};
    if (name.stem == NULL)
        return;
    drawable->is_named = true;
    facts_add_name(begin_telling(drawable), "name", names_spell(name).text);
    drawables.tell("name", &drawables.facts);
}

void drawables_tell_untold(void)
{
    for (Drawable *drawable; (drawable = drawables.untold) != NULL;) {
        drawables.untold = drawable->next_untold;
        drawable->is_untold = false;
        if (drawable->is_gone)
            drawables.tell("gone", begin_telling(drawable));
        if (!drawable->is_gone && !drawable->is_introduced)
            introduce(drawable);
        if (!drawable->is_gone && !drawable->is_named)
            tell_name(drawable);
    }
}
