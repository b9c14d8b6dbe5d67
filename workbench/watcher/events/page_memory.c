#include "watcher/events/page_memory.h"

#include "watcher/calls/calls.h"
#include "watcher/memory/memory.h"
#include "watcher/objects/variables.h"

/* Past either limit, stores are told together at the next message, and nothing is followed until
 * something leads to it. */
enum { MOST_STEPS_IN_A_ROW = 20000, MOST_STEPS = 1000000 };

enum { MOST_ITEMS_MADE = 1000 }; /* at once, by an array's initializer */

static struct {
    Teller *tell;
    Drawable *recent; /* which may have been changed by the library, or past the limits */
    long steps, steps_in_a_row;
    Facts facts;
} page;

static Facts *begin_event(void)
{
    return facts_clear(&page.facts);
}

static void end_event(const char *event)
{
    drawables_tell_untold();
    page.tell(event, &page.facts);
}

void page_memory_add_place(Facts *facts, Place place)
{
    if (place.function == NULL)
        return;
    facts_add_number(facts, "function", place.function->index);
    facts_add_number(facts, "line", place.line);
}

static void tell_changes(Drawable *drawable, Place place)
{
    drawables_tell_untold();
    if (!drawables_add_changes(begin_event(), drawable))
        return;
    page_memory_add_place(&page.facts, place);
    end_event("set");
}

void page_memory_look_again(Drawable *drawable)
{
    if (drawable == NULL || drawable->is_recent)
        return;
    drawable->is_recent = true;
    drawable->next_recent = page.recent;
    page.recent = drawable;
}

static void settle(void)
{
    for (Drawable *drawable; (drawable = page.recent) != NULL;) {
        page.recent = drawable->next_recent;
        drawable->is_recent = false;
        tell_changes(drawable, (Place){NULL, 0});
    }
    drawables_tell_untold();
}

/* The library may have changed the object whose method is running. */
void page_memory_settle(void)
{
    page_memory_look_again(drawables_among(calls.top->receiver, 1));
    settle();
    page.steps_in_a_row = 0;
}

static bool may_take_a_step(void)
{
    if (page.steps == MOST_STEPS || page.steps_in_a_row == MOST_STEPS_IN_A_ROW)
        return false;
    page.steps++;
    page.steps_in_a_row++;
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
static long long follow_items(const Region *region, Drawable **first)
{
    size_t size = region->record->size, items = region->span.size / size;
    bool is_alone = items == 1 && region->storage != STORAGE_STATIC;
    long long count = 0;

    for (size_t i = 0; i < items && i < MOST_ITEMS_MADE; i++) {
        const char *item = region->span.start + i * size;
        if (drawables_among(item, 1) != NULL || !(is_alone || has_a_value(item, size)))
            continue;
        Drawable *drawable = drawables_at(item);
        page_memory_look_again(drawable);
        if (count++ == 0)
            *first = drawable;
    }
    return count;
}

static void tell_of_several(const char *event, const Drawable *first, long long count, Place place)
{
    facts_add_number(&page.facts, "drawable", first->number);
    facts_add_number(&page.facts, "count", count);
    page_memory_add_place(&page.facts, place);
    end_event(event);
}

static void note_region(const Region *region)
{
    Drawable *first = NULL;

    if ((region->storage == STORAGE_STACK && region->origin.function == NULL))
        return; /* a driver's variables are not drawn */
    if (drawables_among(region->span.start, 1) != NULL)
        page_memory_look_again(drawables_at(region->span.start));
    if (!is_always_followed(region->record, region) || !may_take_a_step())
        return;
    settle();
    long long count = follow_items(region, &first);
    facts_add_flag(begin_event(), "isNew", true);
    if (first != NULL)
        tell_of_several("made", first, count, calls_place());
}

static void note_first_store(const Object *object, Place place)
{
    if (object == NULL || !is_always_followed(object->record, object->region) || !may_take_a_step())
        return;
    settle();
    Drawable *drawable = drawables_at(object->span.start);
    page_memory_look_again(drawable);
    begin_event();
    tell_of_several("made", drawable, 1, place);
}

static void note_store(const void *start, size_t size, Place place)
{
    const char *at = start, *end = at + size;

    Drawable *drawable = drawables_among(at, 1);
    if ((drawable == NULL || drawable->record == NULL) && place.function != NULL)
        note_first_store(objects_at(at), place);
    while (at < end && (drawable = drawables_among(at, (size_t)(end - at))) != NULL) {
        at = drawable->span.start + drawable->span.size;
        if (may_take_a_step())
            tell_changes(drawable, place);
        page_memory_look_again(drawable->record != NULL ? drawables_at(drawable->span.start)
                                                        : drawable);
    }
}

static long long remove_drawables(const void *start, size_t size, Drawable **first)
{
    long long count = 0;

    for (Drawable *drawable; (drawable = drawables_among(start, size)) != NULL;
         drawables_remove(drawable)) {
        if (count++ == 0)
            *first = drawable;
    }
    return count;
}

static void note_free(const void *start, size_t size, Place place)
{
    Drawable *first = NULL;
    long long count = remove_drawables(start, size, &first);

    begin_event();
    if (first != NULL)
        tell_of_several("freed", first, count, place);
}

static void on_memory_event(MemoryEvent event, const void *start, size_t size, Place place)
{
    Drawable *first;

    if (!watching.wants_objects)
        return;
    if (event == MEMORY_ADDED)
        note_region(regions_find(start, 1));
    else if (event == MEMORY_STORED)
        note_store(start, size, place);
    else if (event == MEMORY_NAMED)
        drawables_note_name(start);
    else if (event == MEMORY_FREED)
        note_free(start, size, place);
    else if (remove_drawables(start, size, &first) > 0)
        drawables_tell_untold();
}

static void tell_file(const char *path)
{
    facts_add_name(begin_event(), "path", path);
    end_event("file");
}

static void tell_function(const Function *function)
{
    Facts *facts = begin_event();

    facts_add_name(facts, "name", function->name);
    facts_add_name(facts, "file", function->file);
    facts_add_number(facts, "first", function->first_line);
    facts_add_number(facts, "last", function->last_line);
    facts_add_flag(facts, "isStudents", code_is_students(function));
    end_event("function");
}

void page_memory_open(Teller *tell)
{
    const Function *function;
    const Region *global;
    Drawable *first;

    page.tell = tell;
    watching.listener = on_memory_event;
    drawables_open(tell);
    code_visit_paths(tell_file);
    for (int i = 0; (function = code_function_at(i)) != NULL; i++)
        tell_function(function);
    for (size_t i = 0; (global = variables_global_at(i)) != NULL; i++) {
        if (is_always_followed(global->record, global))
            follow_items(global, &first);
    }
    settle();
    begin_event();
    end_event("ready");
}

void page_memory_close(void)
{
    watching.listener = NULL;
}
