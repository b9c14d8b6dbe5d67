#include "watcher/events/shapes.h"

#include "watcher/events/values.h"

typedef struct Counting {
    ShapeVisitor *visit;
    void *context;
    size_t count;
} Counting;

static bool count_leaf(const Leaf *leaf, void *context)
{
    Counting *self = context;

    return self->visit(leaf, self->count, self->context) && ++self->count < MOST_VALUES;
}

void shapes_walk(const Object *object, ShapeVisitor *visit, void *context)
{
    objects_walk(object, MOST_ITEMS, count_leaf, &(Counting){visit, context, 0});
}

typedef struct Finding {
    const Leaf *leaf;
    long index;
} Finding;

/* Two members of a union may be of the same struct. */
static bool is_same_leaf(const Leaf *one, const Leaf *other)
{
    if (one == NULL || other == NULL)
        return one == other;
    return one->field == other->field && one->offset == other->offset &&
           is_same_leaf(one->parent, other->parent);
}

static bool find_leaf(const Leaf *leaf, size_t index, void *context)
{
    Finding *finding = context;

    if (is_same_leaf(leaf, finding->leaf))
        finding->index = (long)index;
    return finding->index < 0;
}

long shapes_index_of(const Object *object, const Leaf *leaf)
{
    Finding finding = {leaf, -1};

    if (leaf->item < MOST_ITEMS)
        shapes_walk(object, find_leaf, &finding);
    return finding.index;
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
    return (leaf->item == MOST_ITEMS - 1 && leaf->items > MOST_ITEMS) ||
           is_last_item_shown(leaf->parent);
}

static const char *kind_of_field(const Datum *field)
{
    if (field->kind == WATCH__POINTER)
        return field->points_to_table || field->targets[0].kind == WATCH__UNKNOWN ? "pointer"
                                                                                  : "link";
    return field->kind == WATCH__CODE ? "slot" : "plain";
}

static bool add_leaf(const Leaf *leaf, size_t index, void *facts)
{
    size_t field = facts_open(facts, FACT_GROUP, "");

    facts_add_name(facts, "path", layout_path(leaf).text);
    facts_add_name(facts, "kind", kind_of_field(leaf->field));
    size_t bases = facts_open(facts, FACT_LIST, "bases");
    add_bases(facts, leaf->parent);
    facts_close(facts, bases);
    if (index + 1 == MOST_VALUES || is_last_item_shown(leaf))
        facts_add_flag(facts, "isCut", true);
    facts_close(facts, field);
    return true;
}

void shapes_add(Facts *facts, const Object *object)
{
    if (!objects_is_plain(object))
        facts_add_name(facts, "struct", object->record->name);
    if (object->record->is_table)
        facts_add_flag(facts, "isTable", true);
    size_t fields = facts_open(facts, FACT_LIST, "fields");
    shapes_walk(object, add_leaf, facts);
    facts_close(facts, fields);
}

bool shapes_is_global(const Region *region)
{
    return region->storage == STORAGE_STATIC && !region->is_const &&
           (region->file != NULL || code_is_students(region->origin.function));
}

void shapes_add_home(Facts *facts, const Object *object)
{
    const Region *home = object->region;
    size_t offset = (size_t)(object->span.start - home->span.start), size = object->span.size;
    const Object *first = objects_is_plain(object) ? NULL : objects_in(home, home->span.start);

    facts_add_name(facts, "storage", regions_storage_name(home));
    if (first != NULL && first->drawing.number > 0 && offset % size == 0 &&
        layout_is_same(first->record, object->record) && home->span.size >= 2 * size) {
        facts_add_number(facts, "item", (long long)(offset / size));
        facts_add_number(facts, "first", first->drawing.number);
    }
    if (shapes_is_global(home))
        facts_add_flag(facts, "isGlobal", true);
    if (home->name == NULL)
        return;
    bool is_item = home->is_array && home->record != NULL && !objects_is_plain(object);
    Name name = {home->name, is_item ? offset / home->record->size : 0, is_item};
    facts_add_name(facts, "variable", names_spell(name).text);
}
