#include "watcher/memory/layout.h"

#include "base/pool.h"

#include <stdio.h>
#include <string.h>

size_t layout_items(const Datum *field, size_t room)
{
    size_t declared = (field->count > 0 ? field->count : 1) * (field->width > 0 ? field->width : 1);

    return field->is_open && field->size > 0 ? room / field->size : declared;
}

static bool walk_fields(const Struct *record, const Leaf *parent, const Walk *walk);

static bool walk_items(Leaf *leaf, const Walk *walk)
{
    const Datum *field = leaf->field;
    size_t start = leaf->offset, items = leaf->items;
    bool is_array = field->count > 0 || field->is_open;

    if (items == 0 || field->size == 0) {
        leaf->size = 0;
        return start < walk->from || start > walk->to || walk->visit(leaf, walk->context);
    }
    leaf->is_text = field->kind == WATCH__CHAR && is_array && field->width == 0;
    if (leaf->is_text || field->kind == WATCH__UNKNOWN) {
        leaf->size *= items;
        items = 1;
        is_array = false;
    }
    size_t first = walk->from > start ? (walk->from - start) / leaf->size : 0;
    for (size_t i = first; i < items && i - first < walk->most_items; i++) {
        leaf->offset = start + i * leaf->size;
        leaf->item = is_array ? (long)i : -1;
        if (leaf->offset >= walk->to)
            break;
        if (field->record != NULL ? !walk_fields(field->record, leaf, walk)
                                  : !walk->visit(leaf, walk->context))
            return false;
    }
    return true;
}

static bool walk_fields(const Struct *record, const Leaf *parent, const Walk *walk)
{
    size_t start = parent != NULL ? parent->offset : 0;
    size_t size = parent != NULL ? parent->size : walk->size;

    for (const Datum *field = record->fields; field->name != NULL; field++) {
        Leaf leaf = {field,
                     record,
                     start + field->offset,
                     field->size,
                     -1,
                     parent,
                     .items = layout_items(field, size > field->offset ? size - field->offset : 0),
                     .is_in_union = field->is_in_union || (parent != NULL && parent->is_in_union)};
        if (leaf.offset + leaf.size * leaf.items >= walk->from && !walk_items(&leaf, walk))
            return false;
    }
    return true;
}

bool layout_walk(const Struct *record, const Walk *walk)
{
    return walk_fields(record, NULL, walk);
}

bool layout_is_same(const Struct *one, const Struct *other)
{
    return one == other || (one->size == other->size && strcmp(one->name, other->name) == 0);
}

static bool repeats_fields(const Struct *whole, const Struct *part)
{
    const Datum *field = whole->fields, *wanted = part->fields;

    for (; wanted->name != NULL; wanted++, field++) {
        if (field->name == NULL || wanted->is_base || strcmp(field->name, wanted->name) != 0)
            return false;
        if (field->offset != wanted->offset || field->kind != wanted->kind)
            return false;
    }
    return wanted > part->fields && part->size <= whole->size;
}

/* A bit-field has no bytes of its own. */
static bool has_byte(const Datum *field, size_t offset)
{
    return field->mask == NULL && field->size > 0 && offset >= field->offset &&
           (field->is_open || offset - field->offset < field->size * layout_items(field, 0));
}

/* The first that has this byte, or NULL. */
static const Datum *field_at(const Struct *record, size_t offset)
{
    for (const Datum *field = record->fields; field->name != NULL; field++) {
        if (has_byte(field, offset))
            return field;
    }
    return NULL;
}

bool layout_holds(const Struct *whole, size_t offset, const Struct *part)
{
    if (offset == 0 && (layout_is_same(whole, part) || repeats_fields(whole, part)))
        return true;
    for (const Datum *field = whole->fields; field->name != NULL; field++) {
        if (field->record != NULL && has_byte(field, offset) &&
            layout_holds(field->record, (offset - field->offset) % field->size, part))
            return true;
    }
    return false;
}

bool layout_is_pointer(const Leaf *leaf)
{
    return leaf->field->kind == WATCH__POINTER || leaf->field->kind == WATCH__TEXT;
}

const Datum *layout_field(const Struct *record, const char *name)
{
    const Datum *field = record->fields;

    while (field->name != NULL && strcmp(field->name, name) != 0)
        field++;
    return field->name != NULL ? field : NULL;
}

bool layout_is_open(const Struct *record)
{
    const Datum *field = record->fields;

    while (field->name != NULL && !field->is_open)
        field++;
    return field->name != NULL;
}

typedef struct ItemLayout {
    Struct record;
    Datum fields[2];
    struct ItemLayout *next;
} ItemLayout;

static bool has_same_items(const Datum *one, const Datum *other)
{
    return one->kind == other->kind && one->size == other->size && one->width == other->width &&
           one->is_open == other->is_open && one->constants == other->constants &&
           one->targets[0].kind == other->targets[0].kind &&
           one->targets[0].size == other->targets[0].size &&
           one->targets[1].kind == other->targets[1].kind;
}

/* There are few different ones, so each is made once. */
const Struct *layout_for_items(const Datum *items)
{
    static const Datum no_fields = {.name = NULL};
    static const Struct bytes = {"", .fields = &no_fields};
    static ItemLayout *made;
    ItemLayout *each = made;

    if (items == NULL || items->size == 0 || items->kind == WATCH__UNKNOWN ||
        items->kind == WATCH__STRUCT)
        return &bytes;
    Datum field = *items;
    field.name = "";
    field.is_open |= field.count > 0;
    field.count = 0;
    while (each != NULL && !has_same_items(each->fields, &field))
        each = each->next;
    if (each != NULL)
        return &each->record;
    each = pool_take(sizeof *each);
    *each = (ItemLayout){{"", field.size, .fields = each->fields}, {field}, made};
    made = each;
    return &each->record;
}

static void extend_path(Path *path, const Datum *field, long item)
{
    size_t used = strlen(path->text), room = sizeof path->text - used;
    const char *dot = used > 0 && *field->name != '\0' ? "." : "";
    long width = (long)field->width;

    if (item < 0)
        snprintf(path->text + used, room, "%s%s", dot, field->name);
    else if (width == 0)
        snprintf(path->text + used, room, "%s%s[%ld]", dot, field->name, item);
    else
        snprintf(path->text + used, room, "%s%s[%ld][%ld]", dot, field->name, item / width,
                 item % width);
}

Path layout_path(const Leaf *leaf)
{
    Path path = leaf->parent != NULL ? layout_path(leaf->parent) : (Path){""};

    if (!leaf->field->is_base)
        extend_path(&path, leaf->field, leaf->item);
    return path;
}

static long item_at(const Datum *field, size_t offset)
{
    return field->count > 0 || field->is_open ? (long)(offset / field->size) : -1;
}

/* Which member of a union is meant is not known, so the path ends at the union. */
Path layout_path_at(const Struct *record, size_t offset)
{
    Path path = {""};

    while (offset > 0) {
        const Datum *field = record != NULL ? field_at(record, offset) : NULL;
        if (field == NULL || field->is_in_union)
            return field != NULL ? path : (Path){""};
        offset -= field->offset;
        extend_path(&path, field, item_at(field, offset));
        offset %= field->size;
        record = field->record;
    }
    return path;
}

/* Goes down from `record`, in which the pointer is at `offset`. False if there is no such struct.
 */
static bool find_part(const Struct *record, size_t offset, const char *wanted, Part *part)
{
    if (offset == 0 && (wanted == NULL || strcmp(record->name, wanted) == 0))
        return true;
    for (const Datum *field = record->fields; field->name != NULL; field++) {
        if (field->record == NULL || !has_byte(field, offset))
            continue;
        size_t rest = (offset - field->offset) % field->size;
        Part inner = *part;
        if (!field->is_base) {
            inner.record = field->record;
            inner.offset = rest; /* back from the pointer, until the search is over */
            extend_path(&inner.path, field, item_at(field, offset - field->offset));
        }
        if (find_part(field->record, rest, wanted, &inner)) {
            *part = inner;
            return true;
        }
    }
    return false;
}

Part layout_part_at(const Struct *record, size_t offset, const char *wanted)
{
    Part part;

    part.record = record;
    part.offset = offset;
    part.path.text[0] = '\0';
    if (!find_part(record, offset, wanted, &part))
        find_part(record, offset, NULL, &part);
    part.offset = offset - part.offset;
    return part;
}

Part layout_member_at(const Struct *record, size_t offset)
{
    Part part = {record, offset, {""}};
    const Datum *field = field_at(record, offset);

    for (; offset > 0 && field != NULL && field->record != NULL;
         field = field_at(field->record, offset)) {
        extend_path(&part.path, field, item_at(field, offset - field->offset));
        part.record = field->record;
        offset = (offset - field->offset) % field->size;
    }
    part.offset -= offset;
    return part;
}

void layout_join(char *name, size_t room, const char *path)
{
    if (*path == '\0')
        return;
    size_t used = strlen(name);
    snprintf(name + used, room - used, "%s%s", *path == '[' ? "" : ".", path);
}
