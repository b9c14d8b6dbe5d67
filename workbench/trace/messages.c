/* The tracer is a decorator. It points each object at a stand-in vtable whose methods record the
 * message and call the original, so it sees messages to self and needs no help from the class. */
#include "cli/report.h"
#include "cli/terminal.h"
#include "trace/stand_in.h"
#include "trace/trace.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdlib.h>

/* Progress is a move, or an answer to a message that was open at the last progress. In between,
 * a sound chain nests about N messages, and sends at most a few times N squared. */
enum { DEEPEST_WITHOUT_PROGRESS = 100, MOST_WITHOUT_PROGRESS = 5000, DEEPEST = 100000 };

typedef struct Object {
    Queen *queen;
    int row; /* as last reported */
} Object;

/* A method is given nothing but its receiver, so the tracer's state has to be static. */
static struct {
    View *view;
    bool all;
    Object objects[LARGEST_CHAIN + 1];
    int last_column;
    Message open; /* id 0 while main is running */
    Totals totals;
    int deepest_allowed;
    int depth_at_progress;
    uint64_t id_at_progress;
    const char *runaway;
    FILE *sink; /* takes what print writes */
    jmp_buf stop;
} tracer;

static void show(const Event *event)
{
    if (!tracer.view->see(tracer.view, event))
        longjmp(tracer.stop, 1);
}

static void note_progress(void)
{
    tracer.depth_at_progress = tracer.open.depth;
    tracer.id_at_progress = tracer.totals.messages;
}

static void show_moves(void)
{
    for (int column = 1; column <= tracer.last_column; column++) {
        Object *object = &tracer.objects[column];
        if (object->queen->row == object->row)
            continue;
        object->row = object->queen->row;
        note_progress();
        show(&(Event){EVENT_MOVE, .object = column, .square.row = object->row});
    }
}

static void stop_a_runaway(const Message *message)
{
    if (message->depth > tracer.deepest_allowed ||
        message->depth > tracer.depth_at_progress + DEEPEST_WITHOUT_PROGRESS)
        tracer.runaway = "runaway recursion";
    else if (message->id > tracer.id_at_progress + MOST_WITHOUT_PROGRESS)
        tracer.runaway = "an endless loop in which nobody moves";
    else
        return;
    tracer.open = *message;
    longjmp(tracer.stop, 1);
}

static int column_of(const Queen *receiver)
{
    for (int column = 0; column <= tracer.last_column; column++) {
        if (receiver != NULL && tracer.objects[column].queen == receiver)
            return column;
    }
    return MAIN;
}

static bool deliver(const Call *call)
{
    int to = column_of(call->receiver);

    /* A method from another object's vtable runs as the sender chose, but it is no message. */
    if (to == MAIN || !stand_in_is_receivers_own(call))
        return stand_in_forward(call);

    Message outer = tracer.open;
    Message message = {
        .id = tracer.totals.messages + 1,
        .depth = outer.depth + 1,
        .from = outer.to,
        .to = to,
        .class_name = call->receiver->vtable->name,
        .selector = call->selector,
        .square = call->square,
    };
    show_moves();
    stop_a_runaway(&message);
    show(&(Event){EVENT_SEND, .message = message});
    tracer.totals.messages++;
    tracer.totals.prints += call->selector == PRINT;

    tracer.open = message;
    bool result = stand_in_forward(call);
    show_moves();
    tracer.open = outer;
    if (outer.depth < tracer.depth_at_progress)
        note_progress();
    show(&(Event){EVENT_RETURN, .message = message, .result = result});
    return result;
}

static void joined(Listener *listener, Queen *queen, int column)
{
    (void)listener;
    tracer.objects[column] = (Object){queen, queen->row};
    tracer.last_column = column;
    note_progress();
    queen->vtable = stand_in_for(queen->vtable);
    show(&(Event){EVENT_JOIN, .object = column, .class_name = queen->vtable->name,
                  .square.row = queen->row});
}

static bool solved(Listener *listener, const Solution *solution)
{
    (void)listener;
    tracer.totals.solutions++;
    show(&(Event){EVENT_SOLUTION, .size = solution->size, .rows = solution->rows});
    if (!tracer.all)
        solution->last->vtable->print(solution->last, tracer.sink);
    return tracer.all;
}

/* Each move nests two messages, and a search makes fewer than 2 * size^size moves. */
static int deepest_possible(int size)
{
    int moves = 2;

    for (int i = 0; i < size && moves < DEEPEST; i++)
        moves *= size;
    int depth = 2 * moves + DEEPEST_WITHOUT_PROGRESS;
    return depth < DEEPEST ? depth : DEEPEST;
}

static void search(const Engine *engine, int size)
{
    Listener listener = {.solved = solved, .joined = joined};

    if (setjmp(tracer.stop) == 0) {
        show(&(Event){EVENT_START, .engine = engine->name, .size = size});
        engine->solve(size, &listener);
        return;
    }
    tracer.totals.truncated = true;
    for (int column = 1; column <= tracer.last_column; column++)
        free(tracer.objects[column].queen);
}

Totals trace_messages(const Engine *engine, int size, bool all, View *view)
{
    tracer.view = view;
    tracer.all = all;
    tracer.objects[SENTINEL].queen = NULL;
    tracer.last_column = 0;
    tracer.open = (Message){.to = MAIN};
    tracer.totals = (Totals){0};
    tracer.deepest_allowed = deepest_possible(size);
    tracer.sink = fopen("/dev/null", "w");
    if (tracer.sink == NULL)
        report_fatal("cannot open /dev/null");

    stand_in_begin(deliver);
    search(engine, size);
    fclose(tracer.sink);
    view->see(view, &(Event){EVENT_END, .totals = tracer.totals});

    const Message *last = &tracer.open;
    if (tracer.runaway != NULL)
        report_fatal("stopped %s at message #%" PRIu64 ", %s deep: %s keeps sending %s to %s",
                     tracer.runaway, last->id, terminal_numeral((uint64_t)last->depth).text,
                     object_name(last->from).text, selector_name(last->selector),
                     last->from == last->to ? "herself" : object_name(last->to).text);
    tracer.open.id = 0;
    return tracer.totals;
}

const Message *trace_open_message(void)
{
    return tracer.open.id != 0 ? &tracer.open : NULL;
}
