/* A search's events, as lines of JSON. docs/trace-reference.md describes the format; programs rely
 * on it.
 */
#include "base/tools/report.h"
#include "queens/views/views.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct Jsonl {
    View view;
    FactReader *lines;
} Jsonl;

static void add_square(Facts *facts, Square square)
{
    facts_add_number(facts, "row", square.row);
    facts_add_number(facts, "column", square.column);
}

/* 4, or "4.1" for a call that is none of the four messages. */
static void add_id(Facts *facts, const Message *message)
{
    char text[48];

    if (message->part == 0) {
        facts_add_number(facts, "id", (long long)message->id);
        return;
    }
    snprintf(text, sizeof text, "%" PRIu64 ".%d", message->id, message->part);
    facts_add_name(facts, "id", text);
}

static void add_route(Facts *facts, const Message *message)
{
    add_id(facts, message);
    facts_add_number(facts, "depth", message->depth);
    facts_add_name(facts, "from", object_name(object_lane(message->from)).text);
    if (message->to != NOBODY)
        facts_add_name(facts, "to", object_name(object_lane(message->to)).text);
}

static void add_inner(Facts *facts, const Message *message)
{
    if (message->from >= INNER)
        facts_add_flag(facts, "from_inner", true);
    if (message->to >= INNER)
        facts_add_flag(facts, "to_inner", true);
}

static void add_send(Facts *facts, const Event *event)
{
    const Message *message = &event->message;

    add_route(facts, message);
    facts_add_name(facts, "class", message->class_name);
    facts_add_name(facts, "message", selector_name(message->selector));
    facts_add_name(facts, "method", message->method->name);
    add_inner(facts, message);
    if (message->selector == CAN_ATTACK)
        add_square(facts, message->square);
}

static void add_return(Facts *facts, const Event *event)
{
    add_id(facts, &event->message);
    if (event->message.selector != PRINT && !event->has_jumped)
        facts_add_flag(facts, "result", event->result);
    else
        facts_add(facts, FACT_NULL, "result", "");
    if (event->has_jumped)
        facts_add_flag(facts, "jumped", true);
}

/* A queen is named as in a send, so the watcher's own "to", which comes first, is then left out. */
static void add_call(Facts *facts, const Event *event)
{
    Fact rest = event->facts;
    bool is_named_twice = event->message.to != NOBODY && strcmp(fact_next(&rest).key, "to") == 0;

    add_route(facts, &event->message);
    add_inner(facts, &event->message);
    facts_add_all(facts, is_named_twice ? rest : event->facts);
}

static void add_try(Facts *facts, const Event *event)
{
    add_square(facts, event->square);
    facts_add_flag(facts, "safe", event->result);
    if (event->result)
        return;
    size_t attacker = facts_open(facts, FACT_GROUP, "attacker");
    add_square(facts, event->attacker);
    facts_close(facts, attacker);
}

static void add_totals(Facts *facts, const Totals *totals)
{
    facts_add_number(facts, "messages", (long long)totals->messages);
    facts_add_number(facts, "solutions", (long long)totals->solutions);
    if (totals->tries > 0)
        facts_add_number(facts, "tries", (long long)totals->tries);
    if (totals->truncated)
        facts_add_flag(facts, "truncated", true);
}

/* Returns the event's name, or NULL if it has no line. */
static const char *describe(Facts *facts, const Event *event)
{
    switch (event->kind) {
    case EVENT_START:
        facts_add_number(facts, "schema", 1);
        facts_add_name(facts, "engine", event->engine);
        facts_add_number(facts, "size", event->size);
        return "start";
    case EVENT_SEND:
        add_send(facts, event);
        return "send";
    case EVENT_RETURN:
        add_return(facts, event);
        return "return";
    case EVENT_CALL:
        add_call(facts, event);
        return "call";
    case EVENT_CALL_RETURN:
        add_id(facts, &event->message);
        facts_add_all(facts, event->facts);
        return "call-return";
    case EVENT_FACTS:
        facts_add_all(facts, event->facts);
        return event->facts.key;
    case EVENT_JOIN:
    case EVENT_MOVE:
        facts_add_name(facts, "queen", object_name(event->object).text);
        facts_add_number(facts, "row", event->square.row);
        return "move";
    case EVENT_TRY:
        add_try(facts, event);
        return "try";
    case EVENT_PLACE:
    case EVENT_REMOVE:
        add_square(facts, event->square);
        return event->kind == EVENT_PLACE ? "place" : "remove";
    case EVENT_SOLUTION:
        facts_add_numbers(facts, "rows", event->rows, event->size);
        return "solution";
    case EVENT_END:
        add_totals(facts, &event->totals);
        return "end";
    default:
        return NULL;
    }
}

static bool see(View *view, const Event *event)
{
    static Facts facts;
    FactReader *lines = ((Jsonl *)view)->lines;

    /* A reader takes it that a queen starts in row 1. One who does not is shown as moving. */
    if (event->kind == EVENT_JOIN && (event->object == SENTINEL || event->square.row == 1))
        return true;
    const char *name = describe(facts_clear(&facts), event);
    return name == NULL || lines->see(lines, facts_all(&facts, name));
}

static View *jsonl_view(const ViewOptions *options)
{
    Jsonl *self = report_if_null(malloc(sizeof *self));

    *self = (Jsonl){{see, .wants_calls = true}, json_lines_view(options->out, options->unfold)};
    return &self->view;
}

const TraceFormat jsonl_format = {
    .name = "jsonl",
    .is_for_programs = true,
    .for_messages = jsonl_view,
    .for_steps = jsonl_view,
    .for_program = json_lines_view,
};
