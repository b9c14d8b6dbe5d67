#include "watcher/events/shapes.h"

#include "watcher/events/values.h"

/* An array is walked as a struct whose one field has no name. */
void shapes_walk(const Thing *thing, Visitor *visit, void *context)
{
    const Datum fields[] = {thing->items, {.name = NULL}};
    const Struct array = {"", thing->span.size, .fields = fields};

    if (thing->record != NULL || thing->items.count > 0)
        layout_walk(thing->record != NULL ? thing->record : &array,
                    &(Walk){0, SIZE_MAX, MOST_ITEMS, visit, context});
}

static bool count_leaf(const Leaf *leaf, void *context)
{
    (void)leaf;
    return ++*(size_t *)context < MOST_VALUES;
}

size_t shapes_count(const Thing *thing)
{
    size_t count = 0;

    shapes_walk(thing, count_leaf, &count);
    return count;
}

/* The outermost first. */
static void add_bases(Facts *facts, const Leaf *leaf)
{
    if (leaf == NULL)
        return;
    add_bases(facts, leaf->parent);
    if (leaf->field->is_base && *layout_path(leaf).text == '\0')
        facts_add(facts, FACT_NAME, "", leaf->field->record->name);
}

static bool is_last_item_shown(const Leaf *leaf)
{
    if (leaf == NULL)
        return false;
    return (leaf->item == MOST_ITEMS - 1 && layout_items(leaf->field) > MOST_ITEMS) ||
           is_last_item_shown(leaf->parent);
}

typedef struct Listing {
    Facts *facts;
    size_t count;
} Listing;

static bool add_leaf(const Leaf *leaf, void *context)
{
    Listing *listing = context;
    Facts *facts = listing->facts;
    size_t field = facts_open(facts, FACT_GROUP, "");
    int kind = leaf->field->kind;

    facts_add(facts, FACT_NAME, "path", layout_path(leaf).text);
    facts_add(facts, FACT_NAME, "kind",
              kind == WATCH__POINTER ? "pointer"
              : kind == WATCH__CODE  ? "slot"
                                     : "plain");
    size_t bases = facts_open(facts, FACT_LIST, "bases");
    add_bases(facts, leaf->parent);
    facts_close(facts, bases);
    if (++listing->count == MOST_VALUES || is_last_item_shown(leaf))
        facts_add(facts, FACT_PLAIN, "isCut", "true");
    facts_close(facts, field);
    return listing->count < MOST_VALUES;
}

void shapes_add(Facts *facts, const Thing *thing)
{
    if (thing->record != NULL)
        facts_add(facts, FACT_NAME, "struct", thing->record->name);
    if (thing->record != NULL && thing->record->is_table)
        facts_add(facts, FACT_PLAIN, "isTable", "true");
    size_t fields = facts_open(facts, FACT_LIST, "fields");
    shapes_walk(thing, add_leaf, &(Listing){facts, 0});
    facts_close(facts, fields);
}

void shapes_add_home(Facts *facts, const Thing *thing)
{
    const Region *home = regions_find(thing->span.start, 1);

    if (home == NULL)
        return;
    facts_add(facts, FACT_NAME, "storage", regions_storage_name(home));
    size_t offset = (size_t)(thing->span.start - home->span.start);
    const Thing *first = things_among(home->span.start, 1);
    if (first != NULL && first->record != NULL && thing->record != NULL &&
        layout_is_same(first->record, thing->record) && home->span.size >= 2 * thing->span.size) {
        facts_add_number(facts, "item", (long long)(offset / thing->span.size));
        facts_add_number(facts, "first", first->number);
    }
    if (home->name == NULL)
        return;
    bool is_item = thing->record != NULL && home->item_size > 0;
    Name name = {home->name, is_item ? offset / home->item_size : 0, is_item};
    facts_add(facts, FACT_NAME, "variable", names_spell(name).text);
}

void shapes_add_part(Facts *facts, const Thing *thing, const char *pointer)
{
    size_t offset = (size_t)(pointer - thing->span.start);

    if (offset == 0)
        return;
    const Datum fields[] = {thing->items, {.name = NULL}};
    const Struct array = {"", thing->span.size, .fields = fields};
    Path path = layout_path_at(thing->record != NULL ? thing->record : &array, offset);
    facts_add(facts, FACT_NAME, "part", path.text);
}
