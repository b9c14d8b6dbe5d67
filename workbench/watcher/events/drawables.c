#include "watcher/events/drawables.h"

#include "base/pool.h"
#include "watcher/events/shapes.h"
#include "watcher/events/texts.h"
#include "watcher/events/values.h"
#include "watcher/objects/following.h"
#include "watcher/objects/naming.h"
#include "watcher/objects/unions.h"

/* With so many drawables at once, a field no longer leads to a new one. */
enum { MOST_DRAWABLES = 50000 };

/* An object may be removed while it waits, so each is kept with its serial. */
typedef struct Waiting {
    struct {
        Object *object;
        uint64_t serial;
    } * items;
    size_t count, capacity;
} Waiting;

static struct {
    Teller *tell;
    long long made, alive;
    Waiting untold, stale;
    Facts facts;
} drawables;

void drawables_open(Teller *tell)
{
    drawables.tell = tell;
}

static void add_waiting(Waiting *list, Object *object, bool *is_waiting)
{
    if (*is_waiting || object->drawing.number == 0)
        return;
    if (list->count == list->capacity)
        list->items = pool_grow(list->items, &list->capacity, sizeof *list->items);
    list->items[list->count].object = object;
    list->items[list->count++].serial = object->serial;
    *is_waiting = true;
}

/* NULL if there are no more. */
static Object *take_waiting(Waiting *list)
{
    while (list->count > 0) {
        Object *object = list->items[--list->count].object;
        if (object->serial == list->items[list->count].serial && !objects_is_gone(object))
            return object;
    }
    return NULL;
}

void drawables_note_name(Object *object)
{
    object->drawing.is_named = false;
    add_waiting(&drawables.untold, object, &object->drawing.is_untold);
}

void drawables_note_shape(Object *object)
{
    object->drawing.is_introduced = object->drawing.is_untold = object->drawing.is_stale = false;
    drawables_note_name(object);
}

void drawables_note_stale(Object *object)
{
    add_waiting(&drawables.stale, object, &object->drawing.is_stale);
}

long long drawables_number(Object *object, bool is_extra)
{
    struct Drawing *drawing = &object->drawing;

    if (drawing->number == 0 && !objects_is_gone(object)) {
        *drawing = (struct Drawing){++drawables.made, .is_extra = true};
        drawables.alive++;
        drawables_note_shape(object);
        following_start(object);
    }
    drawing->is_extra &= is_extra;
    return drawing->number;
}

/* The page gives no object a name, so that the trace's names are the same with it and without. */
static void add_target(Facts *facts, Object *target, const void *pointer, const Datum *datum,
                       bool is_in_field, bool is_extra)
{
    bool has_room = !is_in_field || target->drawing.number > 0 || drawables.alive < MOST_DRAWABLES;
    Path part =
        names_path(target, pointer, is_in_field ? names_type_in_field(target, datum) : datum);

    if (has_room && drawables_number(target, is_extra) > 0) {
        facts_add_number(facts, "to", target->drawing.number);
        facts_add_name(facts, "part", *part.text != '\0' ? part.text : NULL);
    } else if (objects_is_gone(target)) {
        values_add_gone(facts, "value",
                        target->name.stem != NULL ? names_spell(target->name).text : "", target);
    } else {
        facts_add(facts, FACT_UNKNOWN, "value", "");
    }
}

/* Returns false if the value is still to be added. `holder` and `cell` may be NULL. */
static bool add_as_pointer(Facts *facts, const Datum *datum, Value value, const Object *holder,
                           const void *cell)
{
    const Function *function = datum->kind == WATCH__CODE ? code_function(value.code) : NULL;
    Object *target = NULL;

    if (function != NULL && function->origin != WATCH__DRIVER)
        facts_add_number(facts, "function", function->index);
    if (datum->kind == WATCH__POINTER || datum->kind == WATCH__TEXT)
        target = values_target(holder != NULL ? holder->region : NULL, cell, datum, value.pointer);
    if (target != NULL && objects_is_gone(target))
        facts_add_flag(facts, "isGone", true);
    if (target == NULL || (datum->kind == WATCH__TEXT && texts_is_text(target, value.pointer)))
        return false;
    bool is_variable =
        objects_is_plain(target) && target->region->name != NULL && !target->region->is_array;
    add_target(facts, target, value.pointer, datum, holder != NULL,
               is_variable || (holder != NULL && holder->drawing.is_extra));
    return true;
}

void drawables_add_value(Facts *facts, const Datum *datum, Value value)
{
    if (!add_as_pointer(facts, datum, value, NULL, NULL))
        values_add(facts, "value", datum, value);
}

void drawables_add_field(Facts *facts, const Object *object, const Leaf *leaf, size_t index)
{
    size_t opened = facts_open(facts, FACT_GROUP, "");
    Value value;

    if (!unions_is_in_use(object, leaf))
        facts_add_flag(facts, "isAbsent", true);
    else if (leaf->field->kind < WATCH__TEXT || objects_holds_structs(object, leaf) ||
             !objects_read(object, leaf, &value) ||
             !add_as_pointer(facts, leaf->field, value, object, object->span.start + leaf->offset))
        values_add_leaf(facts, "value", object, leaf);
    facts_add_number(facts, "at", (long long)index);
    facts_close(facts, opened);
}

static Facts *begin_telling(const Object *object)
{
    facts_add_number(facts_clear(&drawables.facts), "drawable", object->drawing.number);
    return &drawables.facts;
}

static bool add_each_field(const Leaf *leaf, size_t index, void *object)
{
    drawables_add_field(&drawables.facts, object, leaf, index);
    return true;
}

static void tell_values(Object *object)
{
    size_t opened = facts_open(begin_telling(object), FACT_LIST, "values");

    shapes_walk(object, add_each_field, object);
    facts_close(&drawables.facts, opened);
    drawables.tell("set", &drawables.facts);
}

static void introduce(Object *object)
{
    object->drawing.is_introduced = true;
    following_link_pointers(object);
    shapes_add(facts_clear(&drawables.facts), object);
    drawables.tell("shape", &drawables.facts);
    shapes_add_home(begin_telling(object), object);
    drawables.tell("enter", &drawables.facts);
    tell_values(object);
}

void drawables_tell_untold(void)
{
    for (Object *object; (object = take_waiting(&drawables.untold)) != NULL;) {
        object->drawing.is_untold = false;
        if (!object->drawing.is_introduced)
            introduce(object);
        if (object->drawing.is_named || object->name.stem == NULL)
            continue;
        object->drawing.is_named = true;
        facts_add_name(begin_telling(object), "name", names_spell(object->name).text);
        drawables.tell("name", &drawables.facts);
    }
}

void drawables_tell_stale(void)
{
    drawables_tell_untold();
    for (Object *object; (object = take_waiting(&drawables.stale)) != NULL;) {
        object->drawing.is_stale = false;
        tell_values(object);
        drawables_tell_untold();
    }
}

void drawables_tell_gone(const Object *object)
{
    Facts *facts = begin_telling(object);
    Place end = object->region->end;

    if (object->region->fate == FATE_ENDED)
        facts_add_flag(facts, "hasEnded", true);
    if (end.function != NULL) {
        facts_add_number(facts, "function", end.function->index);
        facts_add_number(facts, "line", end.line);
    }
    drawables.alive--;
    drawables.tell("gone", facts);
}
