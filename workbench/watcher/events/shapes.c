#include "watcher/events/shapes.h"

#include "watcher/events/values.h"

/* An array is walked as a struct whose one field has no name. */
void shapes_walk(const Drawable *drawable, Visitor *visit, void *context)
{
    const Datum fields[] = {drawable->items, {.name = NULL}};
    const Struct array = {"", drawable->span.size, .fields = fields};

    if (drawable->record != NULL || drawable->items.count > 0)
        layout_walk(drawable->record != NULL ? drawable->record : &array,
                    &(Walk){0, SIZE_MAX, MOST_ITEMS, visit, context});
}

static bool count_leaf(const Leaf *leaf, void *context)
{
    (void)leaf;
    return ++*(size_t *)context < MOST_VALUES;
}

size_t shapes_count(const Drawable *drawable)
{
    size_t count = 0;

    shapes_walk(drawable, count_leaf, &count);
    return count;
}

/* The outermost first. */
static void add_bases(Facts *facts, const Leaf *leaf)
{
    if (leaf == NULL)
        return;
    add_bases(facts, leaf->parent);
    if (leaf->field->is_base && *layout_path(leaf).text == '\0')
        facts_add_name(facts, "", leaf->field->record->name);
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

    facts_add_name(facts, "path", layout_path(leaf).text);
    facts_add_name(facts, "kind",
                   kind == WATCH__POINTER ? "pointer"
                   : kind == WATCH__CODE  ? "slot"
                                          : "plain");
    size_t bases = facts_open(facts, FACT_LIST, "bases");
    add_bases(facts, leaf->parent);
    facts_close(facts, bases);
    if (++listing->count == MOST_VALUES || is_last_item_shown(leaf))
        facts_add_flag(facts, "isCut", true);
    facts_close(facts, field);
    return listing->count < MOST_VALUES;
}

void shapes_add(Facts *facts, const Drawable *drawable)
{
    if (drawable->record != NULL)
        facts_add_name(facts, "struct", drawable->record->name);
    if (drawable->record != NULL && drawable->record->is_table)
        facts_add_flag(facts, "isTable", true);
    size_t fields = facts_open(facts, FACT_LIST, "fields");
    shapes_walk(drawable, add_leaf, &(Listing){facts, 0});
    facts_close(facts, fields);
}

void shapes_add_home(Facts *facts, const Drawable *drawable, const Region *home,
                     const Drawable *first)
{
    facts_add_name(facts, "storage", regions_storage_name(home));
    size_t offset = (size_t)(drawable->span.start - home->span.start);
    if (first != NULL && first->record != NULL && drawable->record != NULL &&
        layout_is_same(first->record, drawable->record) &&
        home->span.size >= 2 * drawable->span.size) {
        facts_add_number(facts, "item", (long long)(offset / drawable->span.size));
        facts_add_number(facts, "first", first->number);
    }
    if (home->name == NULL)
        return;
    bool is_item = drawable->record != NULL && home->item_size > 0;
    Name name = {home->name, is_item ? offset / home->item_size : 0, is_item};
    facts_add_name(facts, "variable", names_spell(name).text);
}

void shapes_add_part(Facts *facts, const Drawable *drawable, const char *pointer)
{
    size_t offset = (size_t)(pointer - drawable->span.start);

    if (offset == 0)
        return;
    const Datum fields[] = {drawable->items, {.name = NULL}};
    const Struct array = {"", drawable->span.size, .fields = fields};
    Path path = layout_path_at(drawable->record != NULL ? drawable->record : &array, offset);
    facts_add_name(facts, "part", path.text);
}
