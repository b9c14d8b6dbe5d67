#include "watcher/events/page_memory.h"

#include "watcher/calls/calls.h"
#include "watcher/events/shapes.h"
#include "watcher/events/texts.h"
#include "watcher/objects/lifetimes.h"
#include "watcher/objects/links.h"
#include "watcher/objects/stores.h"
#include "watcher/objects/variables.h"

/* Past either limit, changes are told together at the next message, and nothing is followed until
 * something leads to it. */
enum { MOST_STEPS_IN_A_ROW = 20000, MOST_STEPS = 1000000 };

typedef struct Group {
    const Object *first;
    long long count;
} Group;

/* The changes to one object, while they are being gathered. */
typedef struct Batch {
    Object *object;
    size_t opened;
    Place place;
    bool is_extra;
} Batch;

static struct {
    Teller *tell;
    bool is_ready;
    long steps[2], steps_in_a_row[2]; /* the second of each counts the extra ones */
    Batch batch;
    uint64_t statement;
    bool has_step_in_statement;
    Group moved; /* until their old block has ended */
    Facts facts;
} page;

Teller *page_memory_auditor;

static void tell_event(const char *event, const Facts *facts)
{
    if (page_memory_auditor != NULL)
        page_memory_auditor(event, facts);
    page.tell(event, facts);
}

/* At these moments, the page has been told all that the watcher knows. */
static void audit(void)
{
    if (page_memory_auditor != NULL)
        page_memory_auditor("audit", NULL);
}

static Facts *begin_event(void)
{
    return facts_clear(&page.facts);
}

static void end_event(const char *event)
{
    drawables_tell_untold();
    tell_event(event, &page.facts);
}

void page_memory_add_place(Facts *facts, Place place)
{
    if (place.function == NULL)
        return;
    facts_add_number(facts, "function", place.function->index);
    facts_add_number(facts, "line", place.line);
}

static void begin_statement(void)
{
    page.statement++;
    page.has_step_in_statement = false;
}

void page_memory_settle(void)
{
    stores_look_round(objects_at(calls.top->receiver));
    drawables_tell_stale();
    page.steps_in_a_row[false] = page.steps_in_a_row[true] = 0;
    begin_statement();
    audit();
}

static bool has_steps_left(bool is_extra)
{
    return page.steps[is_extra] < MOST_STEPS && page.steps_in_a_row[is_extra] < MOST_STEPS_IN_A_ROW;
}

static bool may_take_a_step(bool is_extra)
{
    if (!has_steps_left(is_extra))
        return false;
    page.steps[is_extra]++;
    page.steps_in_a_row[is_extra]++;
    return true;
}

static void end_step(const char *event, Place place, bool is_extra)
{
    page_memory_add_place(&page.facts, place);
    if (is_extra)
        facts_add_flag(&page.facts, "isExtra", true);
    end_event(event);
}

static bool is_extra_change(const Change *change)
{
    const Object *object = change->object;
    const Leaf *leaf = change->field;

    if (change->cause != CAUSE_STORE || object->drawing.is_extra || leaf->is_in_union)
        return true;
    if (leaf->field->is_open && leaf->field->count == 0 && !objects_is_plain(object))
        return true;
    return leaf->is_text &&
           texts_is_cells(object->region, object->span.start + leaf->offset, leaf->size);
}

static void on_changed(const Change *change)
{
    Object *object = change->object;
    Batch *batch = &page.batch;
    bool is_extra = is_extra_change(change);

    if (!object->drawing.is_introduced || object->drawing.is_stale)
        return;
    if (batch->object == NULL && !has_steps_left(is_extra)) {
        drawables_note_stale(object);
        return;
    }
    long index = shapes_index_of(object, change->field);
    if (index < 0)
        return;
    if (batch->object == NULL) {
        facts_add_number(begin_event(), "drawable", object->drawing.number);
        *batch = (Batch){object, facts_open(&page.facts, FACT_LIST, "values"), change->place, true};
    }
    batch->is_extra &= is_extra;
    drawables_add_field(&page.facts, object, change->field, (size_t)index);
}

/* What one statement does to an object is one step. So is all that the library does in one call. */
static void on_compared(void)
{
    Batch batch = page.batch;

    if (batch.object == NULL) {
        drawables_tell_untold();
        return;
    }
    page.batch.object = NULL;
    facts_close(&page.facts, batch.opened);
    if (batch.place.function != NULL) {
        bool is_again = batch.object->drawing.statement == page.statement;
        if (is_again || (batch.is_extra && page.has_step_in_statement))
            facts_add_flag(&page.facts, "isMore", true);
        if (!batch.is_extra)
            batch.object->drawing.statement = page.statement;
        batch.is_extra |= is_again;
        page.has_step_in_statement = may_take_a_step(batch.is_extra);
    }
    end_step("set", batch.place, batch.is_extra);
}

static void on_settled(void)
{
    begin_statement();
    if (page_memory_auditor != NULL && has_steps_left(false) && has_steps_left(true)) {
        drawables_tell_untold();
        audit();
    }
}

static void add_to_group(Group *group, const Object *object)
{
    if (group->count++ == 0)
        group->first = object;
}

static void begin_about_group(Group group)
{
    facts_add_number(begin_event(), "drawable", group.first->drawing.number);
    facts_add_number(&page.facts, "count", group.count);
}

static Group visit_region(Region *region, ObjectVisitor *visit)
{
    Group group = {NULL, 0};

    objects_visit(region, region->span.start, region->span.size, visit, &group);
    return group;
}

static void draw_if_made(Object *object, void *group)
{
    if (object->is_made && drawables_number(object, false) > 0)
        add_to_group(group, object);
}

/* An array of structs is drawn item by item, as each is first used. */
static void draw_global(Region *region)
{
    if (region->record == NULL && region->items->size > 0)
        drawables_number(objects_plain(region), true);
    else if (region->record != NULL && !region->is_array && !region->record->is_table)
        drawables_number(objects_at(region->span.start), true);
}

static void on_added(Region *region)
{
    bool is_step = page.is_ready && lifetimes_is_notable(region->record, region);

    if (is_step && !may_take_a_step(false))
        return;
    Group made = visit_region(region, draw_if_made);
    if (shapes_is_global(region))
        draw_global(region);
    drawables_tell_untold();
    if (!is_step || made.count == 0)
        return;
    begin_about_group(made);
    facts_add_flag(&page.facts, "isNew", true);
    end_step("made", region->asked_at, false);
}

static void on_first_store(Object *object, Place place)
{
    bool is_extra = !lifetimes_is_notable(object->record, object->region);
    bool is_drawn = object->drawing.number > 0 && (is_extra || !object->drawing.is_extra);

    if (is_drawn || (is_extra && !shapes_is_global(object->region)) || !may_take_a_step(is_extra))
        return;
    drawables_number(object, is_extra);
    begin_about_group((Group){object, 1});
    end_step("made", place, is_extra);
}

static void on_removing(Object *object)
{
    if (object->drawing.number > 0 && !objects_is_gone(object))
        drawables_tell_gone(object);
}

static void draw_afresh(Object *object, void *group)
{
    drawables_note_shape(object);
    if (object->drawing.number > 0)
        add_to_group(group, object);
}

static void on_moved(Region *to)
{
    page.moved = visit_region(to, draw_afresh);
}

static void tell_if_drawn(Object *object, void *group)
{
    if (object->drawing.number == 0)
        return;
    drawables_tell_gone(object);
    add_to_group(group, object);
}

typedef struct Cell {
    size_t offset;
    long index;
} Cell;

static bool find_text_cell(const Leaf *leaf, size_t index, void *context)
{
    Cell *cell = context;

    if (leaf->offset == cell->offset && leaf->field->kind == WATCH__TEXT)
        cell->index = (long)index;
    return cell->index < 0;
}

/* A text has no box, so the step is about a field that points to it. */
static void tell_of_freed_text(const Region *region)
{
    const Link *link = region->plain != NULL ? region->plain->links_in : NULL;

    while (link != NULL && links_holder(link) == NULL)
        link = link->next;
    const Object *holder = link != NULL ? links_holder(link) : NULL;
    if (holder == NULL || holder->drawing.number == 0)
        return;
    Cell cell = {objects_offset(holder, link->span.start), -1};
    shapes_walk(holder, find_text_cell, &cell);
    if (cell.index < 0)
        return;
    begin_about_group((Group){holder, 1});
    facts_add_number(&page.facts, "at", cell.index);
    end_step("freed", region->end, true);
}

static void on_ended(Region *region)
{
    Group gone = visit_region(region, tell_if_drawn);

    if (region->fate == FATE_MOVED && page.moved.count > 0) {
        const Region *home = page.moved.first->region;
        begin_about_group(page.moved);
        facts_add_number(&page.facts, "weight", 1 + lifetimes_is_notable(home->record, home));
        end_step("moved", region->end, page.moved.first->drawing.is_extra);
        page.moved.count = 0;
    } else if (region->fate == FATE_FREED && gone.count > 0) {
        begin_about_group(gone);
        end_step("freed", region->end, gone.first->drawing.is_extra);
    } else if (region->fate == FATE_FREED) {
        tell_of_freed_text(region);
    }
}

static const MemoryListener listener = {
    .added = on_added,
    .first_stored = on_first_store,
    .changed = on_changed,
    .compared = on_compared,
    .settled = on_settled,
    .reshaped = drawables_note_shape,
    .named = drawables_note_name,
    .removing = on_removing,
    .moved = on_moved,
    .ended = on_ended,
};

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

    page.tell = tell;
    watching.listener = &listener;
    drawables_open(tell_event);
    code_visit_paths(tell_file);
    for (int i = 0; (function = code_function_at(i)) != NULL; i++)
        tell_function(function);
    variables_announce_globals();
    page.is_ready = true;
    begin_statement();
    begin_event();
    end_event("ready");
}

void page_memory_close(void)
{
    watching.listener = NULL;
}
