/* One JSON object for each event. docs/watching.md describes the format; programs rely on it. */
#include "base/json.h"
#include "base/tools/report.h"
#include "queens/views/views.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct Jsonl {
    View view;
    FILE *out;
} Jsonl;

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void write_square(Square square, FILE *out)
{
    fprintf(out, "\"row\":%d,\"column\":%d", square.row, square.column);
}

static void write_inner(const Message *message, FILE *out)
{
    if (message->from >= INNER)
        fputs(",\"from_inner\":true", out);
    if (message->to >= INNER)
        fputs(",\"to_inner\":true", out);
}

static void write_send(const Message *message, FILE *out)
{
    fprintf(out,
            "\"send\",\"id\":%" PRIu64 ",\"depth\":%d,\"from\":\"%s\",\"to\":\"%s\",\"class\":",
            message->id, message->depth, object_name(object_lane(message->from)).text,
            object_name(object_lane(message->to)).text);
    json_write_string(message->class_name, out);
    fprintf(out, ",\"message\":\"%s\"", selector_name(message->selector));
    fputs(",\"method\":", out);
    json_write_string(message->method->name, out);
    write_inner(message, out);
    if (message->selector == CAN_ATTACK) {
        fputc(',', out);
        write_square(message->square, out);
    }
}

static void write_return(const Event *event, FILE *out)
{
    bool has_result = event->message.selector != PRINT && !event->has_jumped;

    fprintf(out, "\"return\",\"id\":%" PRIu64 ",\"result\":%s%s", event->message.id,
            has_result ? truth(event->result) : "null",
            event->has_jumped ? ",\"jumped\":true" : "");
}

/* A queen is named as in a send, so the watcher's own "to", which comes first, is then left out. */
static void write_call(const Event *event, FILE *out)
{
    const Message *message = &event->message;
    Fact facts = event->facts, rest = facts;

    fprintf(out, "\"call\",\"id\":\"%" PRIu64 ".%d\",\"depth\":%d,\"from\":\"%s\"", message->id,
            message->part, message->depth, object_name(object_lane(message->from)).text);
    if (message->to != NOBODY) {
        fprintf(out, ",\"to\":\"%s\"", object_name(object_lane(message->to)).text);
        facts = strcmp(fact_next(&rest).key, "to") == 0 ? rest : facts;
    }
    write_inner(message, out);
    json_write_facts(facts, out);
}

static void write_try(const Event *event, FILE *out)
{
    fputs("\"try\",", out);
    write_square(event->square, out);
    fprintf(out, ",\"safe\":%s", truth(event->result));
    if (!event->result) {
        fputs(",\"attacker\":{", out);
        write_square(event->attacker, out);
        fputc('}', out);
    }
}

static void write_end(const Totals *totals, FILE *out)
{
    fprintf(out, "\"end\",\"messages\":%" PRIu64 ",\"solutions\":%" PRIu64, totals->messages,
            totals->solutions);
    if (totals->tries > 0)
        fprintf(out, ",\"tries\":%" PRIu64, totals->tries);
    if (totals->truncated)
        fputs(",\"truncated\":true", out);
}

static void write_fields(const Event *event, FILE *out)
{
    switch (event->kind) {
    case EVENT_START:
        fprintf(out, "\"start\",\"schema\":1,\"engine\":\"%s\",\"size\":%d", event->engine,
                event->size);
        break;
    case EVENT_SEND:
        write_send(&event->message, out);
        break;
    case EVENT_RETURN:
        write_return(event, out);
        break;
    case EVENT_CALL:
        write_call(event, out);
        break;
    case EVENT_CALL_RETURN:
        fprintf(out, "\"call-return\",\"id\":\"%" PRIu64 ".%d\"", event->message.id,
                event->message.part);
        json_write_facts(event->facts, out);
        break;
    case EVENT_OUTPUT:
    case EVENT_FACTS:
        json_write_string(event->kind == EVENT_OUTPUT ? "output" : event->facts.key, out);
        json_write_facts(event->facts, out);
        break;
    case EVENT_PAUSE:
    case EVENT_HALT:
        break;
    case EVENT_JOIN:
    case EVENT_MOVE:
        fprintf(out, "\"move\",\"queen\":\"Q%d\",\"row\":%d", event->object, event->square.row);
        break;
    case EVENT_TRY:
        write_try(event, out);
        break;
    case EVENT_PLACE:
    case EVENT_REMOVE:
        fputs(event->kind == EVENT_PLACE ? "\"place\"," : "\"remove\",", out);
        write_square(event->square, out);
        break;
    case EVENT_SOLUTION:
        fputs("\"solution\",\"rows\":[", out);
        for (int i = 0; i < event->size; i++)
            fprintf(out, i == 0 ? "%d" : ",%d", event->rows[i]);
        fputc(']', out);
        break;
    case EVENT_END:
        write_end(&event->totals, out);
        break;
    }
}

static bool see(View *view, const Event *event)
{
    FILE *out = ((Jsonl *)view)->out;

    if (event->kind == EVENT_PAUSE)
        return true;
    /* A reader takes it that a queen starts in row 1. One who does not is shown as moving. */
    if (event->kind == EVENT_JOIN && (event->object == SENTINEL || event->square.row == 1))
        return true;
    fputs("{\"event\":", out);
    write_fields(event, out);
    fputs("}\n", out);
    return report_writable(out);
}

static View *jsonl_view(const ViewOptions *options)
{
    Jsonl *self = report_if_null(malloc(sizeof *self));

    *self = (Jsonl){{see, .wants_calls = true}, .out = options->out};
    return &self->view;
}

const TraceFormat jsonl_format = {
    .name = "jsonl",
    .is_for_programs = true,
    .for_messages = jsonl_view,
    .for_steps = jsonl_view,
    .for_facts = jsonl_view,
};
