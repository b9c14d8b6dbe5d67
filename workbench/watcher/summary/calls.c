/* Who calls what, on whom, and what its own table holds in that slot. */
#include "watcher/calls/calls.h"

#include "watcher/events/values.h"
#include "watcher/objects/receiver.h"
#include "watcher/summary/observations.h"
#include "watcher/summary/summary.h"

/* Following the objects is slow, and a long run soon repeats itself. */
enum { MOST_CALLS_FOLLOWED = 100000 };

static void add_receiver(Facts *facts, const Receiver *receiver, const Call *call)
{
    bool is_sent = call->site != NULL && call->site->table != NULL;
    const char *name = is_sent ? call->site->slot : receiver_slot_holding(call->function->address);

    observations_add_object(facts, receiver->object);
    facts_add_flag(facts, "is_hers", receiver->slot.name != NULL);
    if (receiver->slot.table != NULL)
        facts_add_name(facts, "table", observations_table_name(receiver->slot.table));
    if (name == NULL)
        return;
    const Site *site = is_sent ? call->site : &(Site){.slot = name, .table = ""};
    const char *own = values_function_name(receiver_at(call->receiver, site, NULL).slot.function);
    facts_add_name(facts, "slot", name);
    facts_add_name(facts, "own", own);
}

static void add_example(Facts *facts, const Call *call)
{
    const Datum *parameters = call->function->parameters;
    const Object *sender = objects_at(calls.top->receiver);
    size_t opened = facts_open(facts, FACT_LIST, "numbers");

    for (int i = 0; parameters[i].name != NULL; i++) {
        if (parameters[i].kind == WATCH__SIGNED || parameters[i].constants != NULL)
            values_add(facts, "", &parameters[i], call->arguments[i]);
    }
    facts_close(facts, opened);
    if (sender != NULL)
        values_add_fields(facts, "sender", sender, NULL);
}

static const char *way_of(const Call *call)
{
    if (call->site == NULL)
        return "library";
    return call->site->way == WATCH__BY_POINTER ? "pointer" : "name";
}

/* Outside any message, as in a destructor that is called by name, self is the first argument. */
static bool is_the_senders_self(const Call *call)
{
    enum { DEEPEST = 64 };
    static const void *first_arguments[DEEPEST + 1];
    const void *self = calls.top->receiver;

    if (calls.depth < DEEPEST) {
        first_arguments[calls.depth + 1] = call->receiver;
        self = self != NULL ? self : first_arguments[calls.depth];
    }
    return self != NULL && call->receiver == self;
}

static void observe_call(const Call *call)
{
    Receiver receiver = receiver_at(call->receiver, NULL, call->function->address);
    Object *object = receiver.object;
    bool is_self = is_the_senders_self(call);

    if (object != NULL && call->site != NULL && call->site->way == WATCH__BY_POINTER)
        summary_unset_fields(object);
    const void *key[] = {call->site, call->function, receiver.slot.table, is_self ? "self" : NULL};
    if (!observations_is_new(key, sizeof key))
        return;

    Facts *facts = observations_begin();
    observations_add_place(facts, "place", call->sender);
    facts_add_name(facts, "callee", call->function->name);
    facts_add_name(facts, "by", way_of(call));
    facts_add_flag(facts, "is_self", is_self);
    facts_add_flag(facts, "is_from_object", call->site != NULL && call->site->is_from_object);
    observations_add_open_method(facts);
    if (object != NULL)
        add_receiver(facts, &receiver, call);
    if (code_is_students(call->sender.function))
        add_example(facts, call);
    observations_end("call");
}

void summary_call(const Call *call)
{
    static long count;

    observe_call(call);
    if (++count > MOST_CALLS_FOLLOWED)
        watching.wants_objects = false;
}

/* The first answers are all kept. After those, only each function's first 0 and its first other
 * result. */
static bool is_worth_keeping(const Answer *answer)
{
    enum { MOST_ANSWERS = 64 };
    static long count;
    const void *key[] = {answer->datum, answer->result.integer == 0 ? "zero" : "other", "answer"};

    return observations_is_new(key, sizeof key) || count++ < MOST_ANSWERS;
}

void summary_answer(const Answer *answer)
{
    if (answer->datum == NULL || !is_worth_keeping(answer))
        return;
    const Object *receiver = watching.wants_objects ? objects_at(calls.top->receiver) : NULL;
    Facts *facts = observations_begin();

    observations_add_place(facts, "place", calls_place());
    if (watching.wants_objects || answer->datum->kind < WATCH__TEXT)
        values_add(facts, "result", answer->datum, answer->result);
    if (receiver != NULL && !objects_is_gone(receiver)) {
        values_add_fields(facts, "fields", receiver, NULL);
        facts_add_number(facts, "object", (long long)receiver->serial);
    }
    observations_end("answer");
}
