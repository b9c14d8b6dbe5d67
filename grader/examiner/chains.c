#include "printing.h"
#include "queens/tracer/class_memory.h"
#include "queens/tracer/messages.h"
#include "record.h"
#include "scenes.h"
#include "watcher/summary/summary.h"

#include <inttypes.h>
#include <limits.h>

/* A debugger takes a few seconds to reach FURTHEST_MESSAGE. */
enum { SOLUTIONS_PRINTED = 12, FURTHEST_MESSAGE = 10000 };

typedef struct Collector {
    Listener listener;
    const char *scene; /* NULL to record nothing */
    int found, most;
} Collector;

static void record_solution(const Solution *solution, bool with_printout)
{
    char rows[4 * LARGEST_BOARD] = "";
    size_t used = 0;
    Printout printout;

    for (int i = 0; i < solution->size; i++)
        used += (size_t)snprintf(rows + used, sizeof rows - used, " %d", solution->rows[i]);
    facts_add_name(&record, "rows", rows + 1);
    if (with_printout) {
        printing_capture((Queen *)solution->last, &printout);
        facts_add_name(&record, "text", printout.text);
        if (printout.wrote_to_stdout)
            facts_add_flag(&record, "stdout", true);
    }
}

static bool collect(Listener *listener, const Solution *solution)
{
    Collector *self = (Collector *)listener;

    self->found++;
    if (self->scene != NULL) {
        record_solution(solution, self->found <= SOLUTIONS_PRINTED);
        record_end_scene();
        record_scene("\"%s\",%d,%d", self->scene, solution->size, self->found + 1);
    }
    return self->found < self->most;
}

static Totals search(const ChainKind *kind, int size, Collector *collector)
{
    collector->listener.solved = collect;
    Outcome outcome = trace_quietly(kind, size, &collector->listener, 0);
    if (outcome.fault.kind != FAULT_NONE)
        record_fault(&outcome.fault);
    return outcome.totals;
}

static void record_chain(const char *scene, const ChainKind *kind, int size, int most_solutions)
{
    Collector collector = {.scene = scene, .most = most_solutions};

    record_scene("\"%s\",%d,1", scene, size);
    search(kind, size, &collector);
    facts_add_flag(&record, "is_spent", collector.found < most_solutions);
    record_end_scene();
}

void examine_chain(const int *details)
{
    record_chain("chain", &class_kind, details[0], details[1]);
}

void examine_lesson(const int *unused)
{
    (void)unused;
    record_chain("sentinel", &sentinel_kind, 8, INT_MAX);
    record_chain("null", &null_kind, 8, INT_MAX);
}

static void examine_cost(int size)
{
    record_scene("\"cost\",%d", size);
    facts_add_number(&record, "messages",
                     (long long)search(&class_kind, size, &(Collector){.most = 1}).messages);
    record_end_scene();
}

static void make_an_end(void *context)
{
    (void)context;
    class_kind.end();
}

static void watch_an_end_being_made(void *context)
{
    tracer_run(&(Tracing){1, .patience = PATIENCE_FOR_ONE_OBJECT}, make_an_end, context);
}

/* Whatever is made once and kept, such as a vtable, is made by the first search. The end of a chain
 * is never freed, so it may cost blocks each time. */
void examine_leaks(const int *size)
{
    examine_cost(8);
    int without_end = memory_blocks_held();
    record_scene("\"leaks\",%d", *size);
    guard_enter(watch_an_end_being_made, NULL);
    int before = memory_blocks_held();
    search(&class_kind, *size, &(Collector){.most = 2});
    if (memory_blocks_held() - before > before - without_end)
        facts_add_name(&record, "leak", memory_leak(2).text);
    summary_leaks();
    record_end_scene();
}

typedef struct Lister {
    View view;
    int rows[LARGEST_CHAIN + 1];
} Lister;

static bool list_one(View *view, const Event *event)
{
    Lister *self = (Lister *)view;
    const Message *message = &event->message;

    if (event->kind == EVENT_JOIN || event->kind == EVENT_MOVE)
        self->rows[event->object] = event->square.row;
    if (event->kind != EVENT_SEND || message->to >= INNER)
        return true;
    record_scene("\"message\",%" PRIu64, message->id);
    size_t list = facts_open(&record, FACT_LIST, "is");
    facts_add_number(&record, "", message->to);
    facts_add_number(&record, "", self->rows[message->to]);
    facts_add_name(&record, "", selector_name(message->selector));
    facts_add_number(&record, "", message->square.row);
    facts_add_number(&record, "", message->square.column);
    facts_close(&record, list);
    record_end_scene();
    return message->id < FURTHEST_MESSAGE;
}

void list_messages(const int *size)
{
    trace_messages(&class_kind, *size, false, &(Lister){.view.see = list_one}.view);
}
