#include "watcher/events/page_memory.h"

#include "base/pool.h"
#include "watcher/calls/calls.h"
#include "watcher/memory/memory.h"

/* Past either limit, stores are told together at the next message, and nothing is followed until
 * something leads to it. */
enum { MOST_STEPS_IN_A_ROW = 20000, MOST_STEPS = 1000000 };

enum { MOST_ITEMS_MADE = 1000 }; /* at once, by an array's initializer */

static struct {
    Teller *tell;
    const char **globals; /* in the order of their files, which is the same on every machine */
    size_t global_count, global_capacity;
    Thing *recent; /* who may have been changed by the library, or past the limits */
    long steps, steps_in_a_row;
    Facts facts;
} scene;

bool scene_is_open(void)
{
    return scene.tell != NULL && calls.wants_objects;
}

static Facts *begin_event(void)
{
    scene.facts.used = 0;
    return &scene.facts;
}

static void end_event(const char *event)
{
    things_tell_untold();
    scene.tell(event, &scene.facts);
}

void scene_add_place(Facts *facts, Place place)
{
    if (place.function == NULL)
        return;
    facts_add_number(facts, "function", place.function->index);
    facts_add_number(facts, "line", place.line);
}

static void tell_changes(Thing *thing, Place place)
{
    things_tell_untold();
    if (!things_add_changes(begin_event(), thing))
        return;
    scene_add_place(&scene.facts, place);
    end_event("set");
}

void scene_look_again(Thing *thing)
{
    if (thing == NULL || thing->is_recent)
        return;
    thing->is_recent = true;
    thing->next_recent = scene.recent;
    scene.recent = thing;
}

static void settle(void)
{
    for (Thing *thing; (thing = scene.recent) != NULL;) {
        scene.recent = thing->next_recent;
        thing->is_recent = false;
        tell_changes(thing, (Place){NULL, 0});
    }
    things_tell_untold();
}

/* The library may have changed the object whose method is running. */
void scene_settle(void)
{
    scene_look_again(things_among(calls.top->receiver, 1));
    settle();
    scene.steps_in_a_row = 0;
}

static bool may_take_a_step(void)
{
    if (scene.steps == MOST_STEPS || scene.steps_in_a_row == MOST_STEPS_IN_A_ROW)
        return false;
    scene.steps++;
    scene.steps_in_a_row++;
    return true;
}

/* Any other struct is followed only once something leads to it. */
static bool is_always_followed(const Struct *record, const Region *home)
{
    return record != NULL && record->size > 0 &&
           (record->is_linked || (home != NULL && home->storage == STORAGE_HEAP));
}

static bool has_a_value(const char *start, size_t size)
{
    char byte = 0;

    for (size_t i = 0; i < size && byte == 0 && memory_read(&byte, start + i, 1); i++)
        continue;
    return byte != 0 && !regions_is_unset(start, size);
}

/* An array's item, or a static variable, is left until it holds something. */
static long long follow_items(const Region *region, Thing **first)
{
    size_t size = region->record->size, items = region->span.size / size;
    bool is_alone = items == 1 && region->storage != STORAGE_STATIC;
    long long count = 0;

    for (size_t i = 0; i < items && i < MOST_ITEMS_MADE; i++) {
        const char *item = region->span.start + i * size;
        if (things_among(item, 1) != NULL || !(is_alone || has_a_value(item, size)))
            continue;
        Thing *thing = things_at(item);
        scene_look_again(thing);
        if (count++ == 0)
            *first = thing;
    }
    return count;
}

static void tell_of_several(const char *event, const Thing *first, long long count, Place place)
{
    facts_add_number(&scene.facts, "thing", first->number);
    facts_add_number(&scene.facts, "count", count);
    scene_add_place(&scene.facts, place);
    end_event(event);
}

static void keep_global(const Region *region)
{
    if (scene.global_count == scene.global_capacity)
        scene.globals = pool_grow(scene.globals, &scene.global_capacity, sizeof *scene.globals);
    scene.globals[scene.global_count++] = region->span.start;
}

void scene_note_region(const Region *region)
{
    Thing *first = NULL;

    if (calls.observer == NULL && is_always_followed(region->record, region))
        keep_global(region);
    if (!scene_is_open() || (region->storage == STORAGE_STACK && region->origin.function == NULL))
        return; /* a driver's variables are not drawn */
    if (things_among(region->span.start, 1) != NULL)
        scene_look_again(things_at(region->span.start));
    if (!is_always_followed(region->record, region) || !may_take_a_step())
        return;
    settle();
    long long count = follow_items(region, &first);
    facts_add(begin_event(), FACT_PLAIN, "isNew", "true");
    if (first != NULL)
        tell_of_several("made", first, count, calls_place());
}

static void note_first_store(const Object *object, Place place)
{
    if (object == NULL || !is_always_followed(object->record, object->region) || !may_take_a_step())
        return;
    settle();
    Thing *thing = things_at(object->span.start);
    scene_look_again(thing);
    begin_event();
    tell_of_several("made", thing, 1, place);
}

void scene_note_store(const void *start, size_t size, Place place)
{
    const char *at = start, *end = at + size;

    if (!scene_is_open())
        return;
    Thing *thing = things_among(at, 1);
    if ((thing == NULL || thing->record == NULL) && place.function != NULL)
        note_first_store(objects_at(at), place);
    while (at < end && (thing = things_among(at, (size_t)(end - at))) != NULL) {
        at = thing->span.start + thing->span.size;
        if (may_take_a_step())
            tell_changes(thing, place);
        scene_look_again(thing->record != NULL ? things_at(thing->span.start) : thing);
    }
}

static long long remove_things(const void *start, size_t size, Thing **first)
{
    long long count = 0;

    for (Thing *thing; (thing = things_among(start, size)) != NULL; things_remove(thing)) {
        if (count++ == 0)
            *first = thing;
    }
    return count;
}

void scene_note_free(const Region *block)
{
    Thing *first = NULL;

    if (!scene_is_open())
        return;
    long long count = remove_things(block->span.start, block->span.size, &first);
    begin_event();
    if (first != NULL)
        tell_of_several("freed", first, count, calls_place());
}

void scene_note_end(const void *start, size_t size)
{
    Thing *first;

    if (scene_is_open() && remove_things(start, size, &first) > 0)
        things_tell_untold();
}

static void tell_file(const char *path)
{
    facts_add(begin_event(), FACT_NAME, "path", path);
    end_event("file");
}

static void tell_function(const Function *function)
{
    Facts *facts = begin_event();

    facts_add(facts, FACT_NAME, "name", function->name);
    facts_add(facts, FACT_NAME, "file", function->file);
    facts_add_number(facts, "first", function->first_line);
    facts_add_number(facts, "last", function->last_line);
    facts_add(facts, FACT_PLAIN, "isStudents", code_is_students(function) ? "true" : "false");
    end_event("function");
}

void scene_open(Teller *tell)
{
    const Function *function;
    Thing *first;

    scene.tell = tell;
    things_open(tell);
    code_visit_paths(tell_file);
    for (int i = 0; (function = code_function_at(i)) != NULL; i++)
        tell_function(function);
    for (size_t i = 0; i < scene.global_count; i++)
        follow_items(regions_find(scene.globals[i], 1), &first);
    settle();
    begin_event();
    end_event("ready");
}

void scene_close(void)
{
    scene.tell = NULL;
}
