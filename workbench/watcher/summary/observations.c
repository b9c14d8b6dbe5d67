#include "watcher/summary/observations.h"

#include "base/json.h"
#include "platform/output_capture.h"
#include "watcher/calls/calls.h"
#include "watcher/events/values.h"

enum { MOST_OBSERVATIONS = 2048 };

static FILE *out;
static Facts observation;

bool observations_is_new(const void *key, size_t size)
{
    static uint64_t digests[2 * MOST_OBSERVATIONS];
    static int count;
    uint64_t digest = facts_digest(key, size);
    size_t at = digest % (2 * MOST_OBSERVATIONS);

    while (digests[at] != 0 && digests[at] != digest)
        at = (at + 1) % (2 * MOST_OBSERVATIONS);
    if (digests[at] == digest || count == MOST_OBSERVATIONS)
        return false;
    digests[at] = digest;
    count++;
    return true;
}

Facts *observations_begin(void)
{
    return facts_clear(&observation);
}

static void write_observation(const char *kind, const Facts *facts)
{
    if (out == NULL)
        return;
    flockfile(out);
    json_write_labelled("kind", facts_all(facts, kind), out);
    fputc('\n', out);
    fflush(out);
    funlockfile(out);
}

void observations_end(const char *kind)
{
    write_observation(kind, &observation);
}

/* This runs on the watchdog's thread. It keeps the file locked, so that nothing can follow. */
static void on_alarm(Alarm reason)
{
    static Facts last;

    if (out != NULL)
        flockfile(out);
    observations_add_place(&last, "place", calls.top != NULL ? calls_place() : (Place){NULL, 0});
    write_observation(reason == ALARM_WAITS ? "wait" : "glut", &last);
    process_die();
}

void observations_open(void)
{
    out = file_from_setting("OBSERVATIONS");
    process_start_watchdog(on_alarm);
}

void observations_add_place(Facts *facts, const char *key, Place place)
{
    if (place.function == NULL)
        return;
    size_t opened = facts_open(facts, FACT_GROUP, key);
    facts_add_name(facts, "function", place.function->name);
    facts_add_name(facts, "file", code_file(place.function));
    facts_add_number(facts, "line", place.line);
    facts_add_flag(facts, "is_students", code_is_students(place.function));
    facts_close(facts, opened);
}

void observations_add_object(Facts *facts, const Object *object)
{
    const Region *region = object->region;

    facts_add_name(facts, "struct", object->record->name);
    if (region->storage == STORAGE_UNKNOWN)
        return;
    values_add_home(facts, region);
    observations_add_place(facts, "made", region->origin);
}

const char *observations_table_name(const Object *table)
{
    bool is_named = table->region->name != NULL;

    return is_named ? table->region->name : table->record->name;
}

void observations_add_open_method(Facts *facts)
{
    for (const Frame *frame = calls.top; frame > calls.frames; frame--) {
        const Site *site = frame[-1].site;
        if (site == NULL || site->way != WATCH__BY_POINTER)
            continue;
        facts_add_name(facts, "method", frame->function->name);
        facts_add_name(facts, "during", site->slot);
        return;
    }
}
