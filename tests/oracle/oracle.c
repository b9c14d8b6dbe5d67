/* Linked into a watched program, this keeps the values that the page has been told, as the page's
 * script would. At every step it compares them all with the real memory, which it reads by itself.
 * It appends what it finds to the file ORACLE_REPORT. With ORACLE_TAMPERS set, it spoils a value
 * first, to show that it would notice. */
#include "base/pool.h"
#include "watcher/events/page_memory.h"
#include "watcher/events/shapes.h"
#include "watcher/events/values.h"
#include "watcher/objects/following.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_KEPT = 100000, LONGEST_KEPT = 256 };

typedef struct Told {
    FactKind kind; /* FACT_NONE for an arrow, or for a member that is not in use */
    long to, function;
    size_t length;
    char text[LONGEST_KEPT];
} Told;

typedef struct Box {
    const char *start;
    size_t size, capacity;
    bool is_alive;
    Told *values;
} Box;

static Box boxes[MOST_KEPT];
static long alive, right, unknown, wrong;

static void report(const char *what, const char *detail)
{
    FILE *out = fopen(getenv("ORACLE_REPORT"), "a");

    if (out == NULL)
        return;
    fprintf(out, "%s %s\n", what, detail);
    fclose(out);
}

static long number_in(Fact group, const char *key)
{
    return fact_has(group, key) ? strtol(fact_find(group, key).text, NULL, 10) : -1;
}

static void keep_values(Box *box, Fact values)
{
    for (Fact each; (each = fact_next(&values)).kind != FACT_NONE;) {
        size_t at = (size_t)number_in(each, "at");
        Fact value = fact_find(each, "value");
        while (at >= box->capacity)
            box->values = pool_grow(box->values, &box->capacity, sizeof(Told));
        Told *told = &box->values[at];
        *told = (Told){value.kind, number_in(each, "to"), number_in(each, "function"), value.length,
                       ""};
        memcpy(told->text, value.text,
               value.length < LONGEST_KEPT ? value.length : LONGEST_KEPT - 1);
    }
}

static unsigned long long bits_at(const char *start, const Datum *field)
{
    const unsigned char *mask = field->mask;
    unsigned long long bits = 0;
    int width = 0;

    for (size_t bit = 0; bit < 8 * field->size; bit++) {
        if (mask == NULL || (mask[bit / 8] >> bit % 8 & 1))
            bits |= (unsigned long long)(start[bit / 8] >> bit % 8 & 1) << width++;
    }
    bool is_signed = field->kind == WATCH__SIGNED || (field->kind == WATCH__CHAR && (char)-1 < 0);
    if (is_signed && width > 0 && width < 64 && (bits >> (width - 1) & 1))
        bits |= ~0ULL << width;
    return bits;
}

static bool is_true_real(const Told *told, const char *start, size_t size)
{
    union {
        float single;
        double real;
        long double longest;
    } bytes;

    memcpy(&bytes, start, size);
    if (size == sizeof(float))
        return strtof(told->text, NULL) == bytes.single || bytes.single != bytes.single;
    double real = size == sizeof(double) ? bytes.real : (double)bytes.longest;
    return strtod(told->text, NULL) == real || real != real;
}

static bool is_true_text(const Told *told, const char *start, size_t room)
{
    size_t length = told->length;

    if (length >= 3 && strcmp(told->text + length - 3, "...") == 0)
        return memcmp(told->text, start, length - 3) == 0;
    return memcmp(told->text, start, length) == 0 && (length >= room || start[length] == '\0');
}

static bool is_true_pointer(const Told *told, const Leaf *leaf, const char *start)
{
    const char *pointer;

    memcpy(&pointer, start, sizeof pointer);
    if (told->to > 0)
        return (size_t)(pointer - boxes[told->to].start) <= boxes[told->to].size;
    if (told->kind == FACT_NULL || pointer == NULL)
        return told->kind == FACT_NULL && pointer == NULL;
    if (told->function >= 0)
        return memcmp(&code_function_at((int)told->function)->address, start, leaf->size) == 0;
    const Region *home = regions_find(pointer, 1);
    size_t room = home != NULL ? home->span.size - (size_t)(pointer - home->span.start) : SIZE_MAX;
    return told->kind != FACT_TEXT || is_true_text(told, pointer, room);
}

static bool is_true(const Told *told, const Leaf *leaf, const char *start)
{
    int kind = leaf->field->kind;

    if (leaf->is_text)
        return is_true_text(told, start, leaf->size);
    if (kind == WATCH__BOOL)
        return (strcmp(told->text, "true") == 0) == (bits_at(start, leaf->field) != 0);
    if (kind < WATCH__FLOAT)
        return strtoull(told->text, NULL, 10) == bits_at(start, leaf->field);
    if (kind < WATCH__TEXT)
        return is_true_real(told, start, leaf->size);
    return is_true_pointer(told, leaf, start);
}

static bool check_field(const Leaf *leaf, size_t index, void *context)
{
    const Object *object = context;
    const Box *box = &boxes[object->drawing.number];
    Told *told = index < box->capacity ? &box->values[index] : NULL;
    char detail[700];

    if (told != NULL && told->kind == FACT_PLAIN && getenv("ORACLE_TAMPERS") != NULL)
        strcpy(told->text, "12345");
    if (told != NULL && told->kind == FACT_NONE && told->to < 0)
        return true;
    if (told != NULL && (told->kind == FACT_UNKNOWN || strcmp(told->text, "...") == 0)) {
        unknown++;
    } else if (told != NULL && is_true(told, leaf, object->span.start + leaf->offset)) {
        right++;
    } else if (++wrong <= 5) {
        snprintf(detail, sizeof detail, "%s.%s is told as %s (to %ld)", object->record->name,
                 layout_path(leaf).text, told != NULL ? told->text : "nothing",
                 told != NULL ? told->to : 0);
        report("wrong:", detail);
    }
    return true;
}

static void check_all(void)
{
    long seen = 0;

    for (size_t left = following_count(); left > 0; left--) {
        Object *object = following_next();
        if (object->drawing.number == 0 || object->drawing.number >= MOST_KEPT)
            continue;
        seen++;
        shapes_walk(object, check_field, object);
    }
    if (seen != alive && ++wrong <= 5)
        report("wrong:", "the page draws as alive what is not, or the reverse");
}

static void find_box(Box *box, long number)
{
    for (size_t left = following_count(); left > 0; left--) {
        const Object *object = following_next();
        if (object->drawing.number == number) {
            box->start = object->span.start;
            box->size = object->span.size;
        }
    }
}

static void hear(const char *event, const Facts *facts)
{
    if (facts == NULL) {
        check_all();
        return;
    }
    Fact all = facts_all(facts, event);
    long number = number_in(all, "drawable");
    if (number < 0 || number >= MOST_KEPT)
        return;
    Box *box = &boxes[number];
    if (strcmp(event, "set") == 0)
        keep_values(box, fact_find(all, "values"));
    if (strcmp(event, "enter") == 0)
        find_box(box, number);
    if (strcmp(event, "enter") == 0 || strcmp(event, "gone") == 0) {
        bool is_alive = strcmp(event, "enter") == 0;
        alive += is_alive - box->is_alive;
        box->is_alive = is_alive;
    }
}

__attribute__((constructor(101))) static void start_oracle(void)
{
    page_memory_auditor = hear;
}

__attribute__((destructor)) static void finish_oracle(void)
{
    char counts[100];

    snprintf(counts, sizeof counts, "%ld %ld %ld", right, unknown, wrong);
    if (right + unknown + wrong > 0)
        report("counts:", counts);
}
