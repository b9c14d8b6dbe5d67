/* A chain's page has the events of page_memory.h, and these besides, with the facts that
 * page_calls.h lists. A column is an object's place in the chain, as in tracer/event.h.
 *
 *   send      a call, and column; if it has a whole number, selector, and canAttack's square
 *   return    an answer; for a whole number, isTrue
 *   join      a receiver, column, row
 *   move      a receiver, column, row, a place
 *   solution
 *   output    text
 *   halt      a stop; or a receiver and column, for an object that cannot be used */
#include "queens/views/record_chain.h"

#include "base/tools/report.h"
#include "platform/output_capture.h"
#include "queens/tracer/messages.h"
#include "queens/views/views.h"
#include "watcher/events/page_calls.h"
#include "watcher/events/page_memory.h"

#include <errno.h>
#include <string.h>

/* page_memory.c tells its events with no context, so this state has to be static. */
static struct {
    Page *page;
    View *first;     /* every event goes through this, so that output comes in its place */
    Capture printed; /* what `print` writes */
    bool is_printing, all;
    const char *engine;
    Facts facts;
} recorder;

static void record(const char *event, const Facts *facts)
{
    recording_add(&recorder.page->recording, facts_all(facts, event));
}

static void pass_on(const char *event, const Facts *facts)
{
    recorder.first->see(recorder.first, &(Event){EVENT_FACTS, .facts = facts_all(facts, event)});
}

static void record_printed(const char *piece, size_t length)
{
    static Facts facts;

    facts_add_bytes(facts_clear(&facts), FACT_TEXT, "text", piece, length);
    record("output", &facts);
}

static void drain_printed(FILE *sink, bool is_last)
{
    fflush(sink);
    recorder.is_printing = capture_drain(recorder.printed.reader, is_last, record_printed);
    if (!recorder.is_printing)
        file_discard(recorder.printed.writer);
}

static void record_send(Facts *facts, const Event *event)
{
    const Message *message = &event->message;

    page_calls_add_call(facts, event->call);
    facts_add_number(facts, "column", message->to);
    if (event->kind == EVENT_SEND)
        facts_add_name(facts, "selector", selector_name(message->selector));
    if (event->kind == EVENT_SEND && message->selector == CAN_ATTACK) {
        size_t square = facts_open(facts, FACT_GROUP, "square");
        facts_add_number(facts, "row", message->square.row);
        facts_add_number(facts, "column", message->square.column);
        facts_close(facts, square);
    }
    record("send", facts);
}

static void record_return(Facts *facts, const Event *event)
{
    page_calls_add_answer(facts, event->answer);
    if (event->result && !event->has_jumped)
        facts_add_flag(facts, "isTrue", true);
    record("return", facts);
}

static void record_queen(const char *name, Facts *facts, const Event *event)
{
    page_calls_add_object(facts, event->queen);
    facts_add_number(facts, "column", event->object);
    facts_add_number(facts, "row", event->square.row);
    page_memory_add_place(facts, event->place);
    record(name, facts);
}

static void record_halt(Facts *facts, const Event *event)
{
    if (event->stop == NULL) {
        record_queen("halt", facts, event);
        return;
    }
    page_calls_add_stop(facts, event->stop);
    record("halt", facts);
}

static bool see(View *view, const Event *event)
{
    Facts *facts = &recorder.facts;

    if (recorder.is_printing)
        drain_printed(view->sink, event->kind == EVENT_END);
    switch (event->kind) {
    case EVENT_START:
        recorder.engine = event->engine;
        break;
    case EVENT_FACTS:
        recording_add(&recorder.page->recording, event->facts);
        break;
    case EVENT_SEND:
    case EVENT_CALL:
        record_send(facts_clear(facts), event);
        break;
    case EVENT_RETURN:
    case EVENT_CALL_RETURN:
        record_return(facts_clear(facts), event);
        break;
    case EVENT_JOIN:
    case EVENT_MOVE:
        record_queen(event->kind == EVENT_JOIN ? "join" : "move", facts_clear(facts), event);
        break;
    case EVENT_SOLUTION:
        record("solution", facts_clear(facts));
        recorder.is_printing = !recorder.all;
        break;
    case EVENT_HALT:
        record_halt(facts_clear(facts), event);
        break;
    default:
        break;
    }
    return event->message.id <= MOST_MESSAGES && !recorder.page->recording.is_full;
}

static Fact describe(const ChainRun *run)
{
    Facts *facts = facts_clear(&recorder.facts);

    facts_add_name(facts, "engine", recorder.engine);
    facts_add_number(facts, "size", run->size);
    facts_add_flag(facts, "all", run->all);
    facts_add_name(facts, "classFiles", run->class_files);
    return facts_all(facts, "chain");
}

Outcome record_chain(Page *page, const ChainRun *run)
{
    static char buffer[BUFSIZ]; /* or the first print would take a block from the class's heap */
    View view = {see, .wants_calls = true, .wants_halts = true};

    if (!capture_open(&recorder.printed) ||
        (view.sink = fdopen(recorder.printed.writer, "w")) == NULL)
        report_fatal("cannot make a file for what print writes: %s", strerror(errno));
    setvbuf(view.sink, buffer, _IOFBF, sizeof buffer);
    recorder.page = page;
    recorder.first = run->echo != NULL ? class_output_view(&view, run->echo) : &view;
    recorder.all = run->all;
    recorder.engine = "sentinel";
    page_memory_open(pass_on);
    Outcome outcome = trace_messages(run->kind, run->size, run->all, recorder.first);
    page_memory_close();
    fclose(view.sink);
    page->subject = describe(run);
    page->carried = lesson_files;
    return outcome;
}
