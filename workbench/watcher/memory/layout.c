#include "watcher/memory/layout.h"

#include <stdio.h>
#include <string.h>

size_t layout_items(const Datum *field)
{
    return (field->count > 0 ? field->count : 1) * (field->width > 0 ? field->width : 1);
}

static bool walk_fields(const Struct *record, const Leaf *parent, const Walk *walk);

static bool walk_items(Leaf leaf, const Walk *walk)
{
    size_t start = leaf.offset, items = layout_items(leaf.field);
    bool is_array = leaf.field->count > 0;

    if (leaf.field->kind == WATCH__CHAR && is_array && leaf.field->width == 0) {
        leaf.size = items;
        items = 1;
        is_array = false;
    }
    size_t first = walk->from > start ? (walk->from - start) / leaf.size : 0;
    for (size_t i = first; i < items && i - first < walk->most_items; i++) {
        leaf.offset = start + i * leaf.size;
        leaf.item = is_array ? (long)i : -1;
        if (leaf.offset >= walk->to)
            break;
        if (leaf.field->record != NULL ? !walk_fields(leaf.field->record, &leaf, walk)
                                       : !walk->visit(&leaf, walk->context))
            return false;
    }
    return true;
}

static bool walk_fields(const Struct *record, const Leaf *parent, const Walk *walk)
{
    size_t start = parent != NULL ? parent->offset : 0;

    for (const Datum *field = record->fields; field->name != NULL; field++) {
        Leaf leaf = {field, record, start + field->offset, field->size, -1, parent};
        if (field->size > 0 && !walk_items(leaf, walk))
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

/* The field that has this byte, or NULL. A bit-field has none of its own. */
static const Datum *field_at(const Struct *record, size_t offset)
{
    for (const Datum *field = record->fields; field->name != NULL; field++) {
        if (field->mask == NULL && offset - field->offset < field->size * layout_items(field))
            return field;
    }
    return NULL;
}

bool layout_holds(const Struct *whole, size_t offset, const Struct *part)
{
    if (offset == 0 && (layout_is_same(whole, part) || repeats_fields(whole, part)))
        return true;
    const Datum *field = field_at(whole, offset);
    if (field == NULL || field->record == NULL)
        return false;
    return layout_holds(field->record, (offset - field->offset) % field->size, part);
}

static void extend_path(Path *path, const Datum *field, long item)
{
    size_t used = strlen(path->text), room = sizeof path->text - used;
    const char *dot = used > 0 ? "." : "";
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

Path layout_path_at(const Struct *record, size_t offset)
{
    Path path = {""};

    while (offset > 0) {
        const Datum *field = record != NULL ? field_at(record, offset) : NULL;
        if (field == NULL)
            return (Path){""};
        offset -= field->offset;
        extend_path(&path, field, field->count > 0 ? (long)(offset / field->size) : -1);
        offset %= field->size;
        record = field->record;
    }
    return path;
}
