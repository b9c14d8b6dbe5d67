#include "queens/tracer/tracer.h"

#include "base/tools/array.h"
#include "queens/tracer/explain.h"
#include "queens/tracer/members.h"
#include "queens/tracer/runaway.h"
#include "watcher/calls/calls.h"
#include "watcher/events/sends.h"
#include "watcher/objects/receiver.h"

#include <string.h>

enum { MOST_CALLS_WITHOUT_A_MESSAGE = 30000 }; /* one inside another */

/* So that an endless loop of them does not fill the screen for minutes. In statements. */
enum { COST_OF_SHOWING_A_CALL = 1000 };

/* A message or another call that has not been answered. The first stands for main. */
typedef struct Open {
    Message message;
    size_t numbered; /* the innermost that has a whole number: this one, or one further out */
    int frame;
    ReceiverId receiver;
} Open;

/* A hook is given nothing but its arguments, so this state has to be static. */
static struct {
    Tracing tracing;
    Members members;
    Runaway runaway;
    Open *open;
    size_t innermost, capacity;
    Totals totals;
    int calls;          /* since the latest message */
    bool has_moved;     /* likewise */
    bool is_row_stored; /* since the moves were last looked for */
    bool has_end;
    Fault fault;
} tracer;

static Facts facts;
static Observer second_observer;

void tracer_add_observer(const Observer *observer)
{
    second_observer = *observer;
}

void tracer_show(const Event *event)
{
    View *view = tracer.tracing.view;

    if (view != NULL && !view->see(view, event))
        guard_leave();
}

static void show_halt(const Event *event)
{
    View *view = tracer.tracing.view;

    if (event->stop != NULL && second_observer.stopped != NULL)
        second_observer.stopped(event->stop);
    if (view != NULL && view->wants_halts)
        view->see(view, event);
}

static bool wants_calls(void)
{
    return tracer.tracing.view != NULL && tracer.tracing.view->wants_calls;
}

static const Open *open_message(void)
{
    return &tracer.open[tracer.open[tracer.innermost].numbered];
}

static void note_progress(void)
{
    runaway_note_progress(&tracer.runaway, open_message()->message.depth, tracer.totals.messages);
}

static void renew_patience(void)
{
    calls_allow(tracer.tracing.patience, MOST_CALLS_WITHOUT_A_MESSAGE);
    tracer.has_moved = false;
}

static void look_for_moves(void)
{
    tracer.is_row_stored = false;
    for (int column = 0; (column = members_next_mover(&tracer.members, column)) != 0;) {
        Member *member = &tracer.members.at[column];
        Place mover = member->mover;
        *member = (Member){member->queen, member->queen->row, {NULL, 0}};
        runaway_note_move(&tracer.runaway, column);
        note_progress();
        if (tracer.tracing.view != NULL)
            tracer_show(&(Event){EVENT_MOVE, .object = column, .square.row = member->row,
                                 .queen = member->queen, .place = mover});
    }
}

/* A row can also change with no hook, as by sscanf. With no view, to learn of that soon will do. */
static inline void show_moves(void)
{
    enum { NOW_AND_THEN = 32 };

    if (tracer.is_row_stored || tracer.tracing.view != NULL ||
        tracer.totals.messages % NOW_AND_THEN == 0)
        look_for_moves();
}

/* It is not open until `innermost` has been raised. */
static Open *next_open(void)
{
    if (tracer.innermost + 1 == tracer.capacity)
        tracer.open = array_make_room(tracer.open, tracer.capacity, &tracer.capacity, sizeof(Open));
    return &tracer.open[tracer.innermost + 1];
}

static Square square_of(const Call *call, Selector selector)
{
    const Datum *parameters = call->function->parameters;

    if (selector != CAN_ATTACK || parameters[0].name == NULL || parameters[1].name == NULL ||
        parameters[2].name == NULL)
        return (Square){0, 0};
    return (Square){(int)call->arguments[1].integer, (int)call->arguments[2].integer};
}

static bool is_past_the_stop(const Message *message)
{
    uint64_t stop_at = tracer.tracing.stop_at;

    return stop_at > 0 && message->id >= stop_at && message->selector != PRINT;
}

static void send_message(const Call *call, Selector selector)
{
    const Queen *queen = call->receiver;
    Open *open = next_open();
    const Message *outer = &open_message()->message;

    open->message = (Message){
        .id = tracer.totals.messages + 1,
        .depth = outer->depth + 1,
        .from = outer->to,
        .to = members_place(&tracer.members, queen, outer->to),
        .class_name = queen->vtable->name != NULL ? queen->vtable->name : "",
        .selector = selector,
        .method = call->function,
        .sender = call->sender,
    };
    show_moves();
    bool has_run_away = runaway_stops(&tracer.runaway, &open->message, &tracer.fault);
    if (has_run_away)
        show_halt(&(Event){EVENT_HALT, .stop = &(Stop){.place = call->sender}});
    if (has_run_away || is_past_the_stop(&open->message))
        guard_leave();
    if (tracer.tracing.view != NULL) {
        open->message.square = square_of(call, selector);
        tracer_show(&(Event){EVENT_SEND, .message = open->message, .queen = queen, .call = call});
    }
    tracer.totals.messages++;
    tracer.totals.prints += selector == PRINT;
    tracer.calls = 0;
    open->numbered = ++tracer.innermost;
    open->frame = calls.depth + 1;
    renew_patience();
}

static int innermost_receiver(void)
{
    size_t at = tracer.innermost;

    while (tracer.open[at].message.to == NOBODY)
        at--;
    return tracer.open[at].message.to;
}

/* In a chain, only a first argument is a receiver. */
static void send_other_call(const Call *heard)
{
    Call without_holder = *heard;
    const Call *call = &without_holder;
    Open *open = next_open();

    without_holder.holder = NULL;
    show_moves();
    facts.used = 0;
    open->receiver = sends_describe(&facts, call);
    open->numbered = tracer.open[tracer.innermost].numbered;
    open->message = (Message){
        .id = tracer.totals.messages,
        .part = ++tracer.calls,
        .depth = (int)tracer.innermost + 1,
        .from = innermost_receiver(),
        .to = members_place_of_any(&tracer.members, call->receiver),
        .slot = call->site != NULL && call->site->slot != NULL ? call->site->slot : "",
    };
    calls.statements += COST_OF_SHOWING_A_CALL;
    tracer_show(&(Event){EVENT_CALL, .message = open->message, .call = call,
                         .facts = facts_all(&facts, "")});
    tracer.innermost++;
}

/* What the workbench itself calls through a pointer, such as make_queen, is not shown. Nor is a
 * call inside chain_end, since the trace begins with what that returns. */
static bool on_call(const Call *call)
{
    Selector selector = call->site != NULL ? selector_of(call) : SELECTOR_COUNT;

    if (selector != SELECTOR_COUNT)
        send_message(call, selector);
    else if (wants_calls() && tracer.has_end && call->sender.function != NULL)
        send_other_call(call);
    else
        return false;
    return true;
}

/* A method calls super if it gives its own receiver to a function that another table has in the
 * same slot. */
static void on_entry(const Call *call)
{
    const Message *message = &tracer.open[tracer.innermost].message;
    bool is_by_name = call->site != NULL && call->site->way == WATCH__BY_NAME;

    if (!is_by_name || tracer.innermost == 0 || call->receiver != calls.top->receiver ||
        call->function == message->method)
        return;
    const char *slot = receiver_slot_holding(call->function->address);
    if (slot == NULL || strcmp(slot, message_slot(message)) != 0)
        return;
    show_moves();
    tracer_show(&(Event){EVENT_SUPER, .message = *message, .call = call});
}

static void answer_message(const Message *message, const Answer *answer)
{
    if (open_message()->message.depth < tracer.runaway.depth_at_progress)
        note_progress();
    renew_patience();
    if (tracer.tracing.view != NULL)
        tracer_show(&(Event){EVENT_RETURN, .message = *message,
                             .result = message->selector == PRINT || answer->result.integer != 0,
                             .has_jumped = answer->has_jumped, .answer = answer});
}

static void answer_other_call(const Open *open, const Answer *answer)
{
    facts.used = 0;
    sends_describe_answer(&facts, answer, open->receiver);
    tracer_show(&(Event){EVENT_CALL_RETURN, .message = open->message, .answer = answer,
                         .facts = facts_all(&facts, "")});
}

static void on_answer(const Answer *answer)
{
    show_moves();
    const Open *open = &tracer.open[tracer.innermost--];
    if (open->message.part == 0)
        answer_message(&open->message, answer);
    else
        answer_other_call(open, answer);
}

static void on_stop(const Stop *stop)
{
    show_halt(&(Event){EVENT_HALT, .stop = stop});
    guard_stop(stop);
}

static void on_store(const void *start, size_t size)
{
    if (members_note_store(&tracer.members, start, size))
        tracer.has_moved = tracer.is_row_stored = true;
}

static void on_pause(void)
{
    if (wants_calls() && tracer.has_end)
        tracer_show(&(Event){.kind = EVENT_PAUSE});
}

static const char *name_in_the_chain(const void *pointer)
{
    static ObjectName name;
    int place = members_place_of_any(&tracer.members, pointer);

    if (place == NOBODY)
        return NULL;
    name = object_name(place);
    return name.text;
}

void tracer_join(Queen *object, int column)
{
    int row = column == SENTINEL ? 0 : object->row;

    tracer.members.at[column] = (Member){object, row, {NULL, 0}};
    tracer.members.length = tracer.members.readable = column;
    tracer.has_end = true;
    note_progress();
    if (object != NULL)
        tracer_show(&(Event){EVENT_JOIN, .object = column, .class_name = object->vtable->name,
                             .square.row = row, .queen = object});
}

void tracer_refuse(const Queen *object, int column)
{
    show_halt(&(Event){EVENT_HALT, .object = column, .queen = object});
}

void tracer_part(void)
{
    tracer.members.readable = 0;
}

typedef struct Task {
    Action *action;
    void *context;
} Task;

static void run_patiently(void *context)
{
    const Task *task = context;

    renew_patience();
    task->action(task->context);
}

Outcome tracer_run(const Tracing *tracing, Action *action, void *context)
{
    Observer observer = second_observer;

    tracer.tracing = *tracing;
    tracer.members = (Members){.size = tracing->size};
    tracer.runaway = runaway_for(tracing->size);
    tracer.open = array_make_room(tracer.open, 0, &tracer.capacity, sizeof(Open));
    tracer.open[0] = (Open){.message.to = MAIN};
    tracer.innermost = tracer.calls = 0;
    tracer.has_end = false;
    tracer.totals = (Totals){0};
    tracer.fault = (Fault){.kind = FAULT_NONE};
    observer.called = on_call;
    observer.answered = on_answer;
    observer.stopped = on_stop;
    observer.pausing = on_pause;
    observer.writing = on_store;
    observer.name_of = name_in_the_chain;
    if (tracing->view != NULL && tracing->view->wants_supers)
        observer.entering = on_entry;
    observer.wants_arguments |= tracing->view != NULL;
    observer.wants_objects |= wants_calls();

    Stop stop = guard_run(&observer, run_patiently, &(Task){action, context});
    if (stop.ending > ENDING_LEFT)
        tracer.fault = explain_stop(&stop, &open_message()->message, tracer.has_moved);
    tracer.totals.truncated = stop.ending != ENDING_RETURNED;
    return (Outcome){tracer.totals, tracer.fault, stop, stop.depth > open_message()->frame};
}
