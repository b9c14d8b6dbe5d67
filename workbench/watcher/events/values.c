#include "watcher/events/values.h"

#include "watcher/calls/library.h"
#include "watcher/events/texts.h"
#include "watcher/memory/scalars.h"
#include "watcher/objects/links.h"
#include "watcher/objects/naming.h"
#include "watcher/objects/unions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A struct that is being described. */
typedef struct Reading {
    Facts *facts;
    const Object *object; /* NULL for an argument or a result */
    const char *start;
    size_t size;
    int values_left;
} Reading;

static void add_unknown(Facts *facts, const char *key)
{
    facts_add(facts, FACT_UNKNOWN, key, "");
}

static void add_left_out(Facts *facts, const char *key)
{
    facts_add_name(facts, key, "...");
}

/* With the fewest digits that give the number back. The program's locale may write a comma. */
static void add_real(Facts *facts, const char *key, double number, bool is_float)
{
    char text[40];

    for (int digits = is_float ? 6 : 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (is_float ? strtof(text, NULL) == (float)number : strtod(text, NULL) == number)
            break;
    }
    char *comma = strchr(text, ',');
    if (comma != NULL)
        *comma = '.';
    facts_add(facts, __builtin_isfinite(number) ? FACT_PLAIN : FACT_NAME, key, text);
}

static void add_whole_number(Facts *facts, const char *key, const Datum *datum, long long number)
{
    const char *constant = scalars_constant(datum, number);
    bool is_unsigned = datum->kind == WATCH__UNSIGNED;
    char text[200];

    if (constant == NULL && datum->kind != WATCH__CHAR && (!is_unsigned || number >= 0)) {
        facts_add_number(facts, key, number);
        return;
    }
    int length = snprintf(text, sizeof text, is_unsigned ? "%llu" : "%lld", number);
    if (constant != NULL)
        snprintf(text + length, sizeof text - (size_t)length, " %s", constant);
    facts_add(facts,
              constant != NULL ? FACT_CONSTANT
              : is_unsigned    ? FACT_PLAIN
                               : FACT_CHARACTER,
              key, text);
}

/* Where the program has worked out the end of one array, and the next begins at that address, there
 * is no telling which a pointer is meant for, unless its type says. */
static bool is_ambiguous(const Object *target, const Datum *datum, const char *pointer)
{
    const Region *before = NULL;

    if (pointer == target->region->span.start && !objects_is_gone(target))
        before = regions_ending_at(pointer);
    if (before == NULL)
        return false;
    return datum->targets[0].kind != WATCH__STRUCT || before->record != NULL;
}

Object *values_target(const Region *home, const void *cell, const Datum *datum, const void *pointer)
{
    Object *target = links_target(home, cell, pointer);

    return target != NULL && is_ambiguous(target, datum, pointer) ? NULL : target;
}

void values_add_gone(Facts *facts, const char *key, const char *name, const Object *gone)
{
    static const char *const fates[] = {
        [FATE_FREED] = "freed", [FATE_MOVED] = "moved", [FATE_ENDED] = "gone"};
    NameText text;

    snprintf(text.text, sizeof text.text, "%.380s%s(%s)", name, *name != '\0' ? " " : "",
             fates[gone->region->fate]);
    facts_add(facts, FACT_GONE, key, text.text);
}

static void add_other_pointer(Facts *facts, const char *key, const void *pointer)
{
    if (code_is_literal(pointer))
        texts_add_pointed(facts, key, NULL, pointer);
    else if (pointer == stdin)
        facts_add_name(facts, key, "stdin");
    else if (pointer == stdout || pointer == stderr)
        facts_add_name(facts, key, pointer == stdout ? "stdout" : "stderr");
    else
        add_unknown(facts, key);
}

/* A freed block holds whatever malloc has put there, so its text is not read. */
static void add_pointer(Facts *facts, const char *key, const Datum *datum, const char *pointer,
                        const Region *home, const void *cell)
{
    Object *target = values_target(home, cell, datum, pointer);
    bool is_text = datum->kind == WATCH__TEXT && texts_is_text(target, pointer);
    bool has_name = target != NULL && names_has_any(target) && !is_text;
    const Datum *as = cell == NULL || target == NULL ? datum : names_type_in_field(target, datum);

    if (target != NULL && objects_is_gone(target))
        values_add_gone(facts, key, has_name ? names_of_part(target, pointer, as).text : "",
                        target);
    else if (is_text)
        texts_add_pointed(facts, key, target, pointer);
    else if (has_name)
        facts_add_name(facts, key, names_of_part(target, pointer, as).text);
    else
        add_other_pointer(facts, key, pointer);
}

const char *values_function_name(Code function)
{
    const Function *watched = code_function(function);

    return watched != NULL ? watched->name : library_name(function);
}

static void add_code(Facts *facts, const char *key, Code code)
{
    const char *name = values_function_name(code);

    if (name != NULL)
        facts_add_name(facts, key, name);
    else
        add_unknown(facts, key);
}

static bool is_null(int kind, Value value)
{
    if (kind == WATCH__CODE)
        return value.code == NULL;
    return (kind == WATCH__POINTER || kind == WATCH__TEXT) && value.pointer == NULL;
}

/* `cell` is where the value is kept, or NULL. */
static void add_scalar(Facts *facts, const char *key, const Datum *datum, Value value,
                       const Region *home, const void *cell)
{
    int kind = datum->kind;

    if (kind == WATCH__UNKNOWN || value.is_lost)
        add_unknown(facts, key);
    else if (is_null(kind, value))
        facts_add(facts, FACT_NULL, key, "");
    else if (kind == WATCH__BOOL)
        facts_add_flag(facts, key, value.integer != 0);
    else if (kind < WATCH__FLOAT)
        add_whole_number(facts, key, datum, value.integer);
    else if (kind < WATCH__TEXT)
        add_real(facts, key, value.real, kind == WATCH__FLOAT);
    else if (kind == WATCH__CODE)
        add_code(facts, key, value.code);
    else
        add_pointer(facts, key, datum, value.pointer, home, cell);
}

static void add_fields(Reading *reading, const Struct *record, size_t offset, size_t size);

static bool is_chosen(const Reading *reading, const Struct *record, size_t offset,
                      const Datum *field)
{
    return !field->is_in_union || unions_is_chosen(reading->object, record, offset, field);
}

static void add_struct(Reading *reading, const char *key, const Struct *record, size_t offset,
                       size_t size)
{
    if (record->is_union && is_chosen(reading, record, offset, record->fields)) {
        add_unknown(reading->facts, key);
        return;
    }
    size_t opened = facts_open(reading->facts, FACT_GROUP, key);
    add_fields(reading, record, offset, size);
    facts_close(reading->facts, opened);
}

static void add_item(Reading *reading, const char *key, const Leaf *item)
{
    const Object *object = reading->object;
    const Region *home = object != NULL ? object->region : NULL;
    const char *start = reading->start + item->offset;
    bool is_inside = item->offset + item->size <= reading->size;
    bool is_real_field = !item->field->is_in_union || item->field->mark != 0;
    Value value;

    reading->values_left--;
    if (item->field->record != NULL && item->size > 0)
        add_struct(reading, key, item->field->record, item->offset, item->size);
    else if (is_real_field && (item->field->kind == WATCH__UNKNOWN || item->size == 0 ||
                               (object != NULL && objects_holds_structs(object, item))))
        add_left_out(reading->facts, key);
    else if (is_inside && item->is_text)
        texts_add_array(reading->facts, key, home, start, item->size);
    else if (is_inside && scalars_read(item, start, home, &value))
        add_scalar(reading->facts, key, item->field, value, home, start);
    else
        add_unknown(reading->facts, key);
}

/* An array of one dimension, if `width` is 0. A row of char is one text. */
static void add_array(Reading *reading, const char *key, Leaf item, size_t count, size_t width)
{
    size_t start = item.offset, step = item.size * (width > 0 ? width : 1);

    item.is_text = count > 0 && item.field->kind == WATCH__CHAR && width == 0;
    if (count == 0 || item.is_text || item.field->kind == WATCH__UNKNOWN) {
        item.size *= item.is_text ? count : 1;
        add_item(reading, key, &item);
        return;
    }
    size_t opened = facts_open(reading->facts, FACT_LIST, key), i = 0;
    for (; i < count && i < MOST_ITEMS && reading->values_left > 0; i++) {
        item.offset = start + i * step;
        add_array(reading, "", item, width, 0);
    }
    if (i < count)
        add_left_out(reading->facts, "");
    facts_close(reading->facts, opened);
}

static void add_fields(Reading *reading, const Struct *record, size_t offset, size_t size)
{
    for (const Datum *field = record->fields; field->name != NULL; field++) {
        Leaf item = {field, record, offset + field->offset, .size = field->size};
        size_t count = field->count;
        if (!is_chosen(reading, record, offset, field))
            continue;
        if (field->is_open) {
            count = layout_items(field, size > field->offset ? size - field->offset : 0);
            item.size = count > 0 ? item.size : 0;
        }
        if (reading->values_left <= 0) {
            add_left_out(reading->facts, field->name);
            return;
        }
        if (field->is_base)
            add_fields(reading, field->record, item.offset, field->size);
        else
            add_array(reading, field->name, item, count, field->width);
    }
}

void values_add(Facts *facts, const char *key, const Datum *datum, Value value)
{
    const Struct *record = datum->record;

    if (datum->kind != WATCH__STRUCT)
        add_scalar(facts, key, datum, value, NULL, NULL);
    else if (record != NULL)
        add_struct(&(Reading){facts, NULL, value.pointer, record->size, MOST_VALUES}, key, record,
                   0, record->size);
    else
        add_unknown(facts, key);
}

static Reading reading_of(Facts *facts, const Object *object)
{
    return (Reading){facts, object, object->span.start, object->span.size, MOST_VALUES};
}

void values_add_leaf(Facts *facts, const char *key, const Object *object, const Leaf *leaf)
{
    Reading reading = reading_of(facts, object);

    add_item(&reading, key, leaf);
}

void values_add_fields(Facts *facts, const char *key, const Object *object, const Part *part)
{
    Reading reading = reading_of(facts, object);

    if (part != NULL && part->record != object->record)
        add_struct(&reading, key, part->record, part->offset, part->record->size);
    else
        add_struct(&reading, key, object->record, 0, object->span.size);
}

void values_add_place(Facts *facts, Place place)
{
    if (place.function == NULL || place.line == 0)
        return;
    facts_add_name(facts, "file", code_file(place.function));
    facts_add_number(facts, "line", place.line);
}

void values_add_home(Facts *facts, const Region *region)
{
    facts_add_name(facts, "storage", regions_storage_name(region));
    facts_add_name(facts, "variable", region->name);
}
