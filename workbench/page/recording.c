#include "page/recording.h"

#include "base/json.h"
#include "base/pool.h"
#include "views/prose.h"

#include <string.h>

enum { MOST_WHOLE_EVENTS = 20000 };

static bool is_same(Fact one, Fact other)
{
    return one.kind == other.kind && one.length == other.length &&
           memcmp(one.text, other.text, one.length) == 0 && strcmp(one.key, other.key) == 0;
}

/* The slot that holds this entry, or the empty one where it belongs. */
static uint32_t *slot_for(const Recording *self, Fact entry)
{
    size_t at = facts_digest(entry.text, entry.length) % self->slot_count;

    while (self->slots[at] != 0 && !is_same(self->entries[self->slots[at] - 1], entry))
        at = (at + 1) % self->slot_count;
    return &self->slots[at];
}

static void make_room(Recording *self)
{
    if (self->entry_count < self->entry_capacity)
        return;
    self->entries = pool_grow(self->entries, &self->entry_capacity, sizeof(Fact));
    self->slot_count = 2 * self->entry_capacity + 1;
    self->slots = pool_take(self->slot_count * sizeof *self->slots);
    for (uint32_t i = 0; i < self->entry_count; i++)
        *slot_for(self, self->entries[i]) = i + 1;
}

static Fact copy_of(Fact entry)
{
    size_t key_size = strlen(entry.key) + 1;
    char *bytes = pool_take(key_size + entry.length + 1);

    entry.key = memcpy(bytes, entry.key, key_size);
    entry.text = memcpy(bytes + key_size, entry.text, entry.length);
    return entry;
}

static void put(Recording *self, Fact entry)
{
    make_room(self);
    uint32_t *slot = slot_for(self, entry);
    if (*slot == 0) {
        self->entries[self->entry_count++] = copy_of(entry);
        self->entry_bytes += entry.length + sizeof entry;
        *slot = (uint32_t)self->entry_count;
    }
    if (self->code_count == self->code_capacity)
        self->codes = pool_grow(self->codes, &self->code_capacity, sizeof *self->codes);
    self->codes[self->code_count++] = *slot - 1;
}

/* script/recording.js has the same keys. */
static bool is_hole(Fact fact)
{
    return strcmp(fact.key, "value") == 0 || strcmp(fact.key, "drawable") == 0 ||
           strcmp(fact.key, "to") == 0;
}

static bool is_nested(Fact fact)
{
    return fact.kind == FACT_GROUP || fact.kind == FACT_LIST;
}

/* Copies a group, except that `add_hole` is given each fact that may be a hole. */
static void copy_group(Facts *facts, Fact group, void (*add_hole)(Facts *facts, Fact fact))
{
    for (Fact each; (each = fact_next(&group)).kind != FACT_NONE;) {
        if (is_hole(each)) {
            add_hole(facts, each);
        } else if (is_nested(each)) {
            size_t opened = facts_open(facts, each.kind, each.key);
            copy_group(facts, each, add_hole);
            facts_close(facts, opened);
        } else {
            facts_add_bytes(facts, each.kind, each.key, each.text, each.length);
        }
    }
}

static void add_zero(Facts *facts, Fact fact)
{
    facts_add_number(facts, fact.key, 0);
}

static void put_values(Recording *self, Fact group)
{
    for (Fact each; (each = fact_next(&group)).kind != FACT_NONE;) {
        if (is_hole(each))
            put(self, each);
        else if (is_nested(each))
            put_values(self, each);
    }
}

static void put_with_holes(Recording *self, Fact event)
{
    static Facts facts;

    facts_add_flag(facts_clear(&facts), "hasHoles", true);
    copy_group(&facts, event, add_zero);
    put(self, facts_all(&facts, event.key));
    put_values(self, event);
}

bool recording_add(Recording *self, Fact event)
{
    self->is_full = self->code_count > MOST_CODES || self->entry_bytes > MOST_ENTRY_BYTES;
    if (self->is_full)
        return false;
    if (self->entry_count < MOST_WHOLE_EVENTS)
        put(self, event);
    else
        put_with_holes(self, event);
    return true;
}

/* A value goes as the trace spells it, since JavaScript's numbers cannot hold all of C's. */
static void add_spelt(Facts *facts, Fact fact)
{
    Prose prose;

    prose.length = 0;
    prose_add_value(&prose, fact);
    facts_add_bytes(facts, strcmp(fact.key, "value") == 0 ? FACT_TEXT : fact.kind, fact.key,
                    prose.text, prose.length);
}

static void write_entry(Fact entry, FILE *out)
{
    static Facts facts;

    if (is_hole(entry)) {
        add_spelt(facts_clear(&facts), entry);
        json_write(fact_find(facts_all(&facts, ""), entry.key), out);
    } else {
        copy_group(facts_clear(&facts), entry, add_spelt);
        fputc('\n', out);
        json_write_labelled("event", facts_all(&facts, entry.key), out);
    }
}

void recording_write(const Recording *self, FILE *out)
{
    fputs("\"entries\":[", out);
    for (size_t i = 0; i < self->entry_count; i++) {
        fputs(i > 0 ? "," : "", out);
        write_entry(self->entries[i], out);
    }
    fputs("],\"codes\":[", out);
    for (size_t i = 0; i < self->code_count; i++)
        fprintf(out, i == 0 ? "%u" : i % 64 == 0 ? ",\n%u" : ",%u", (unsigned)self->codes[i]);
    fputc(']', out);
}
