#include "watcher/events/values.h"

#include "watcher/calls/library.h"
#include "watcher/memory/memory.h"
#include "watcher/memory/scalars.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A struct that is being described. */
typedef struct Reading {
    Facts *facts;
    const char *end; /* of the memory that belongs to it */
    int values_left;
} Reading;

static void add_unknown(Facts *facts, const char *key)
{
    facts_add(facts, FACT_UNKNOWN, key, "");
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

static void add_text(Facts *facts, const char *key, const char *start, size_t room)
{
    char text[LONGEST_TEXT + sizeof "..."];
    size_t length = 0;

    for (; length < room && length <= LONGEST_TEXT; length++) {
        if (!memory_read(&text[length], start + length, 1)) {
            add_unknown(facts, key);
            return;
        }
        if (text[length] == '\0')
            break;
    }
    if (regions_is_unset(start, length + (length < room))) {
        add_unknown(facts, key);
        return;
    }
    if (length > LONGEST_TEXT) {
        for (length = LONGEST_TEXT; length > 0 && (text[length] & 0xC0) == 0x80; length--)
            continue; /* back to the start of a character */
        memcpy(text + length, "...", sizeof "...");
        length += strlen("...");
    }
    facts_add_bytes(facts, FACT_TEXT, key, text, length);
}

static void add_region_pointer(Facts *facts, const char *key, Region *region, const char *pointer)
{
    size_t offset = (size_t)(pointer - region->span.start);
    Name name = {region->name, region->item_size > 0 ? offset / region->item_size : 0, offset > 0};

    if (region->storage == STORAGE_HEAP) {
        if (region->number == 0) {
            region->number = names_next("block").number;
            objects_tell(MEMORY_NAMED, region->span.start, 1, (Place){NULL, 0});
        }
        name = (Name){"block", region->number, false};
    }
    if (name.stem != NULL)
        facts_add_name(facts, key, names_spell(name).text);
    else
        add_unknown(facts, key);
}

static void add_pointer(Facts *facts, const char *key, const void *pointer)
{
    Object *object = objects_at(pointer);
    Region *region = object == NULL ? regions_find(pointer, 1) : NULL;

    if (object != NULL)
        facts_add_name(facts, key, names_of_part(object, pointer).text);
    else if (region != NULL)
        add_region_pointer(facts, key, region, pointer);
    else if (pointer == stdin || pointer == stdout || pointer == stderr)
        facts_add_name(facts, key,
                       pointer == stdin    ? "stdin"
                       : pointer == stdout ? "stdout"
                                           : "stderr");
    else
        add_unknown(facts, key);
}

/* A freed block holds whatever malloc has put there, which differs from run to run. */
static void add_text_pointer(Facts *facts, const char *key, const char *pointer)
{
    const Region *region = regions_find(pointer, 1);

    if (region != NULL)
        add_text(facts, key, pointer, region->span.size - (size_t)(pointer - region->span.start));
    else if (regions_freed(pointer) == NULL)
        add_text(facts, key, pointer, SIZE_MAX);
    else
        add_unknown(facts, key);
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

static void add_scalar(Facts *facts, const char *key, int kind, Value value)
{
    char digits[24];

    if (is_null(kind, value)) {
        facts_add(facts, FACT_NULL, key, "");
    } else if (kind == WATCH__BOOL) {
        facts_add_flag(facts, key, value.integer != 0);
    } else if (kind == WATCH__SIGNED) {
        facts_add_number(facts, key, value.integer);
    } else if (kind == WATCH__CHAR || kind == WATCH__UNSIGNED) {
        snprintf(digits, sizeof digits, kind == WATCH__CHAR ? "%lld" : "%llu", value.integer);
        facts_add(facts, kind == WATCH__CHAR ? FACT_CHARACTER : FACT_PLAIN, key, digits);
    } else if (kind == WATCH__FLOAT || kind == WATCH__DOUBLE) {
        add_real(facts, key, value.real, kind == WATCH__FLOAT);
    } else if (kind == WATCH__TEXT) {
        add_text_pointer(facts, key, value.pointer);
    } else if (kind == WATCH__POINTER) {
        add_pointer(facts, key, value.pointer);
    } else if (kind == WATCH__CODE) {
        add_code(facts, key, value.code);
    } else {
        add_unknown(facts, key);
    }
}

static void add_fields(Reading *reading, const Struct *record, const char *start);

static void add_struct(Reading *reading, const char *key, const Struct *record, const char *start)
{
    size_t opened = facts_open(reading->facts, FACT_GROUP, key);

    add_fields(reading, record, start);
    facts_close(reading->facts, opened);
}

static void add_item(Reading *reading, const char *key, const Leaf *item, const char *start)
{
    Value value;
    bool is_inside = start + item->size <= reading->end;

    reading->values_left--;
    if (item->field->record != NULL)
        add_struct(reading, key, item->field->record, start);
    else if (is_inside && item->size > item->field->size)
        add_text(reading->facts, key, start, item->size);
    else if (is_inside && scalars_read(item, start, &value))
        add_scalar(reading->facts, key, item->field->kind, value);
    else
        add_unknown(reading->facts, key);
}

/* An array of one dimension, if `width` is 0. A row of char is one text. */
static void add_array(Reading *reading, const char *key, Leaf item, const char *start, size_t count,
                      size_t width)
{
    if (count == 0 || (item.field->kind == WATCH__CHAR && width == 0)) {
        item.size *= count > 0 ? count : 1;
        add_item(reading, key, &item, start);
        return;
    }
    size_t opened = facts_open(reading->facts, FACT_LIST, key), i = 0;
    for (; i < count && i < MOST_ITEMS && reading->values_left > 0; i++)
        add_array(reading, "", item, start + i * item.size * (width > 0 ? width : 1), width, 0);
    if (i < count)
        facts_add_name(reading->facts, "", "...");
    facts_close(reading->facts, opened);
}

static void add_fields(Reading *reading, const Struct *record, const char *start)
{
    for (const Datum *field = record->fields; field->name != NULL; field++) {
        Leaf item = {field, record, .size = field->size};
        if (reading->values_left <= 0) {
            facts_add_name(reading->facts, field->name, "...");
            return;
        }
        if (field->is_base)
            add_fields(reading, field->record, start + field->offset);
        else
            add_array(reading, field->name, item, start + field->offset, field->count,
                      field->width);
    }
}

void values_add(Facts *facts, const char *key, const Datum *datum, Value value)
{
    const char *start = value.pointer;

    if (datum->kind != WATCH__STRUCT)
        add_scalar(facts, key, datum->kind, value);
    else if (datum->record != NULL)
        add_struct(&(Reading){facts, start + datum->record->size, MOST_VALUES}, key, datum->record,
                   start);
    else
        add_unknown(facts, key);
}

static Reading reading_of(Facts *facts, const Object *object)
{
    return (Reading){facts, object->span.start + object->span.size, MOST_VALUES};
}

void values_add_leaf(Facts *facts, const char *key, const Object *object, const Leaf *leaf)
{
    Reading reading = reading_of(facts, object);

    add_item(&reading, key, leaf, object->span.start + leaf->offset);
}

void values_add_fields(Facts *facts, const char *key, const Object *object)
{
    Reading reading = reading_of(facts, object);

    add_struct(&reading, key, object->record, object->span.start);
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
