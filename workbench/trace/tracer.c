#include "trace/tracer.h"

#include "trace/explain.h"

/* Progress is a move, or an answer to a message that was open at the last progress. In between,
 * the lesson nests about N messages and sends a few times N squared. A class may need far more. */
typedef struct Limits {
    int deepest, deepest_without_progress;
    uint64_t most_without_progress;
    int most_moves_alone; /* by one queen, while no other moves */
} Limits;

typedef struct Object {
    Queen *queen;
    int row;       /* as last shown */
    int noted_row; /* as last seen when one function gave way to another */
    Trail mover;   /* what was running when it changed */
} Object;

static struct {
    Tracing tracing;
    Limits limits;
    Object objects[LARGEST_CHAIN + 1];
    int length;
    int watched;  /* how many of those may still be read */
    Message open; /* id 0 while main is running */
    Totals totals;
    int depth_at_progress;
    uint64_t id_at_progress;
    int last_mover, moves_alone;
    Fault fault;
} tracer;

/* Keeps a function's large variables out of `deliver`, whose frame is repeated for each message. */
#define APART __attribute__((noinline)) static

/* Each move nests two messages, and a search makes fewer than 2 * size^size moves. */
static Limits limits_for(int size)
{
    enum { MORE_THAN_THE_STACK_HOLDS = 10000000 };
    uint64_t squares = (uint64_t)size * (uint64_t)size;
    int nested = 100 + 20 * size, moves = 2;

    for (int i = 0; i < size && moves < MORE_THAN_THE_STACK_HOLDS; i++)
        moves *= size;
    return (Limits){2 * moves + nested, nested, 5000 + 4 * squares * squares, 100 * size};
}

void tracer_show(const Event *event)
{
    View *view = tracer.tracing.view;

    if (view != NULL && !view->see(view, event))
        guard_leave(ENDING_LEFT);
}

static bool wants_trails(void)
{
    return tracer.tracing.view != NULL && tracer.tracing.view->wants_trails;
}

static void note_progress(void)
{
    tracer.depth_at_progress = tracer.open.depth;
    tracer.id_at_progress = tracer.totals.messages;
}

static void note_movers(const Function *running)
{
    for (Object *object = &tracer.objects[1]; object <= &tracer.objects[tracer.watched]; object++) {
        if (object->queen->row != object->noted_row) {
            object->noted_row = object->queen->row;
            object->mover = code_take_trail(running);
        }
    }
}

APART void show_moves(void)
{
    for (int column = 1; column <= tracer.watched; column++) {
        Object *object = &tracer.objects[column];
        if (object->queen->row == object->row)
            continue;
        object->row = object->queen->row;
        tracer.moves_alone = column == tracer.last_mover ? tracer.moves_alone + 1 : 1;
        tracer.last_mover = column;
        note_progress();
        tracer_show(&(Event){EVENT_MOVE, .object = column, .square.row = object->row,
                             .trail = object->mover});
    }
}

static bool is_past_the_stop(const Message *message)
{
    uint64_t stop_at = tracer.tracing.stop_at;

    return stop_at > 0 && message->id >= stop_at && message->selector != PRINT;
}

APART void stop_a_runaway(const Message *message)
{
    const Limits *limits = &tracer.limits;
    bool goes_round = tracer.moves_alone > limits->most_moves_alone;
    int nested = message->depth - (goes_round ? 0 : tracer.depth_at_progress);

    if (message->depth > limits->deepest || nested > limits->deepest_without_progress)
        tracer.fault = explain_runaway(FAULT_RECURSION, "runaway recursion", message);
    else if (goes_round)
        tracer.fault = explain_runaway(FAULT_ENDLESS_LOOP,
                                       "an endless loop in which only one queen moves", message);
    else if (message->id > tracer.id_at_progress + limits->most_without_progress)
        tracer.fault =
            explain_runaway(FAULT_ENDLESS_LOOP, "an endless loop in which nobody moves", message);
    else if (!is_past_the_stop(message))
        return;
    guard_leave(ENDING_LEFT);
}

/* An object outside the chain, such as a queen inside a wrapper, goes by her own column. */
static int object_of(const Queen *receiver)
{
    for (int column = tracer.length; column >= 0; column--) {
        if (tracer.objects[column].queen == receiver)
            return column;
    }
    int column = receiver->column;
    if (column < 1 || column > tracer.tracing.size)
        return SENTINEL;
    return column <= tracer.length ? INNER + column : column; /* or she is still being made */
}

APART void show_send(const Message *message, const Call *call)
{
    if (wants_trails()) {
        code_take_trail(calls_running());
        code_take_trail(code_function(call->method));
    }
    tracer_show(&(Event){EVENT_SEND, .message = *message, .queen = call->receiver});
}

APART void show_return(const Message *message, bool result)
{
    Trail trail = code_take_trail(wants_trails() ? code_function(message->method) : NULL);

    tracer_show(&(Event){EVENT_RETURN, .message = *message, .result = result, .trail = trail});
}

static bool deliver(const Call *call)
{
    const char *class_name = call->receiver->vtable->name;
    Message outer = tracer.open;
    Message message = {
        .id = tracer.totals.messages + 1,
        .depth = outer.depth + 1,
        .from = outer.to,
        .to = object_of(call->receiver),
        .class_name = class_name != NULL ? class_name : "",
        .selector = call->selector,
        .square = call->square,
        .method = call->method,
        .return_address = call->return_address,
    };

    if (wants_trails())
        note_movers(calls_running());
    show_moves();
    stop_a_runaway(&message);
    if (tracer.tracing.view != NULL)
        show_send(&message, call);
    tracer.totals.messages++;
    tracer.totals.prints += call->selector == PRINT;

    tracer.open = message;
    bool result = calls_forward(call);
    show_moves();
    tracer.open = outer;

    if (outer.depth < tracer.depth_at_progress)
        note_progress();
    if (tracer.tracing.view != NULL)
        show_return(&message, result);
    return result;
}

void tracer_join(Queen *object, int column)
{
    int row = column == SENTINEL ? 0 : object->row;

    tracer.objects[column] = (Object){object, row, row, {NULL, 0}};
    tracer.length = tracer.watched = column;
    note_progress();
    if (object != NULL)
        tracer_show(&(Event){EVENT_JOIN, .object = column, .class_name = object->vtable->name,
                             .square.row = row, .queen = object});
}

void tracer_part(void)
{
    tracer.watched = 0;
}

static uint64_t pulse(void)
{
    uint64_t state = tracer.totals.messages;

    for (int column = 1; column <= tracer.watched; column++)
        state = state * 31 + (uint64_t)tracer.objects[column].queen->row;
    return state;
}

Outcome tracer_run(const Tracing *tracing, Action *action, void *context)
{
    CallObserver observer = {.deliver = deliver};

    tracer.tracing = *tracing;
    tracer.limits = limits_for(tracing->size);
    tracer.objects[SENTINEL].queen = NULL;
    tracer.length = tracer.watched = tracer.moves_alone = 0;
    tracer.open = (Message){.to = MAIN};
    tracer.totals = (Totals){0};
    tracer.fault.kind = FAULT_NONE;
    note_progress();
    observer.switching = wants_trails() ? note_movers : NULL;

    calls_observe(&observer);
    Crash crash = guard_run(action, context, (Patience){pulse, tracing->patience});
    calls_observe(NULL);

    if (crash.ending > ENDING_LEFT)
        tracer.fault = explain_crash(crash, &tracer.open);
    tracer.totals.truncated = crash.ending != ENDING_RETURNED;
    return (Outcome){tracer.totals, tracer.fault, crash};
}
