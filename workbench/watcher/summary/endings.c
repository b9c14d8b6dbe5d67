/* Why a run has ended, and the casts that may have led there. */
#include "watcher/calls/calls.h"
#include "watcher/events/phrases.h"
#include "watcher/memory/layout.h"
#include "watcher/objects/receiver.h"
#include "watcher/summary/observations.h"
#include "watcher/summary/summary.h"

enum { MOST_CASTS = 64, MOST_FRAMES = 12, MOST_OBJECTS = 1000 };

/* The bytes that a cast has claimed. */
typedef struct Claim {
    const char *start;
    const Struct *as;
} Claim;

static Claim claims[MOST_CASTS];
static size_t claim_count;

static bool holds_anywhere(const Struct *whole, const Struct *part)
{
    for (const Datum *field = whole->fields; field->name != NULL; field++) {
        if (field->record != NULL && holds_anywhere(field->record, part))
            return true;
    }
    return layout_is_same(whole, part);
}

void summary_cast(Object *object, const Struct *as, Place place)
{
    uintptr_t key[] = {(uintptr_t)object->record, (uintptr_t)as, (uintptr_t)place.line};

    claims[claim_count++ % MOST_CASTS] = (Claim){object->span.start, as};
    if (!observations_is_new(key, sizeof key))
        return;
    Facts *facts = observations_begin();
    observations_add_object(facts, object);
    observations_add_place(facts, "place", place);
    facts_add_name(facts, "as", as->name);
    facts_add_flag(facts, "is_table", object->record->is_table);
    facts_add_flag(facts, "as_table", as->is_table);
    facts_add_flag(facts, "extends", layout_holds(as, 0, object->record));
    facts_add_flag(facts, "lies_inside", holds_anywhere(object->record, as));
    observations_end("cast");
}

static void add_claim_on(Facts *facts, uintptr_t address)
{
    for (size_t age = 1; age <= claim_count && age <= MOST_CASTS; age++) {
        const Claim *claim = &claims[(claim_count - age) % MOST_CASTS];
        if (address - (uintptr_t)claim->start < claim->as->size) {
            facts_add_name(facts, "through", claim->as->name);
            return;
        }
    }
}

static void add_stack(Facts *facts)
{
    size_t list = facts_open(facts, FACT_LIST, "stack");

    for (const Frame *frame = calls.top; frame > calls.frames && frame > calls.top - MOST_FRAMES;
         frame--) {
        const Site *site = frame[-1].site;
        size_t group = facts_open(facts, FACT_GROUP, "");
        observations_add_place(facts, "place", calls_place_of(frame));
        if (site != NULL && site->way == WATCH__BY_POINTER)
            facts_add_name(facts, "slot", site->slot);
        facts_add_flag(facts, "is_self", frame->receiver == frame[-1].receiver);
        facts_close(facts, group);
    }
    facts_close(facts, list);
}

static void add_last_turn(Facts *facts)
{
    const LastTurn *turn = &calls.last_turn;
    const Frame *frame = calls.top;

    if (turn->counter == NULL || turn->entered_at != frame->entered_at ||
        frame->line < turn->line || frame->line > turn->last_line)
        return;
    size_t group = facts_open(facts, FACT_GROUP, "last_turn");
    facts_add_number(facts, "line", turn->line);
    facts_add_name(facts, "counter", turn->counter);
    facts_close(facts, group);
}

static void add_null_use(Facts *facts)
{
    const NullUse *use = &calls.null_use;

    if (use->access != NULL && use->depth == calls.depth && use->line == calls.top->line)
        facts_add_name(facts, "pointer", use->access->pointer);
}

static void add_empty_slot(Facts *facts, const Stop *stop)
{
    Receiver receiver = receiver_at(stop->receiver, stop->site, NULL);

    facts_add_name(facts, "slot", receiver.message);
    if (receiver.has_empty_slot)
        facts_add_name(facts, "table", observations_table_name(receiver.slot.table));
    if (receiver.slot.name == NULL)
        facts_add_name(facts, "through", stop->site->table);
}

static void look_for_unset_fields(Object *object, void *count)
{
    if (!objects_is_plain(object) && ++*(int *)count <= MOST_OBJECTS)
        summary_unset_fields(object);
}

static Facts *begin_stop(const char *reason, Place place, const char *text)
{
    int count = watching.wants_objects ? 0 : MOST_OBJECTS;

    for (Region *each = NULL; count < MOST_OBJECTS && (each = regions_after(each)) != NULL;)
        objects_visit(each, each->span.start, each->span.size, look_for_unset_fields, &count);
    Facts *facts = observations_begin();
    facts_add_name(facts, "reason", reason);
    facts_add(facts, FACT_TEXT, "text", text);
    observations_add_place(facts, "place", place);
    add_stack(facts);
    add_last_turn(facts);
    return facts;
}

/* An observer that stops a run for a reason of its own gives no ending. */
void summary_stop(const Stop *stop)
{
    bool is_known = stop->ending > ENDING_LEFT;
    Phrase text = phrase_of("%s%s", is_known ? phrase_for_stop(stop).text : "was stopped",
                            code_describe(stop->place).text);
    Facts *facts =
        begin_stop(is_known ? phrase_code(stop->ending) : "runaway", stop->place, text.text);

    if (stop->ending == ENDING_NULL_FUNCTION)
        add_empty_slot(facts, stop);
    else
        add_claim_on(facts, stop->address);
    if (stop->ending == ENDING_NULL_POINTER)
        add_null_use(facts);
    observations_end("stop");
}

void summary_misuse(const Misuse *misuse)
{
    static const char *const reasons[] = {
        [MISUSE_DEAD_LOCAL] = "dead-local",
        [MISUSE_PAST_BLOCK] = "past-block",
        [MISUSE_PAST_VARIABLE] = "past-variable",
        [MISUSE_FREED_BLOCK] = "freed-block",
        [MISUSE_DOUBLE_FREE] = "double-free",
        [MISUSE_BAD_FREE] = "bad-free",
        [MISUSE_OTHER] = "memory",
        [MISUSE_NEVER_SET] = "never-set",
        [MISUSE_BAD_INDEX] = "bad-index",
    };
    Facts *facts =
        begin_stop(reasons[misuse->report.kind], misuse->place, phrase_for_misuse(misuse).text);

    facts_add_flag(facts, "is_memory", true);
    add_claim_on(facts, (uintptr_t)misuse->report.address);
    observations_end("stop");
}

void summary_leaks(void)
{
    for (const Region *block = NULL; (block = misuse_held_after(block)) != NULL;) {
        uintptr_t key[] = {(uintptr_t)block->origin.function, (uintptr_t)block->origin.line, 0, 0,
                           0};
        if (!observations_is_new(key, sizeof key))
            continue;
        observations_add_place(observations_begin(), "place", block->origin);
        observations_end("leak");
    }
}
