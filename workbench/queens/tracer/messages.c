#include "queens/tracer/messages.h"

#include "base/tools/report.h"

enum { PATIENCE = 500000000 }; /* statements with no message */

typedef struct Run {
    Listener listener;
    Listener *caller; /* who hears of the solutions, if there is no view */
    Tracing tracing;
    Chain chain;
    bool all;
    FILE *sink; /* takes what print writes */
    uint64_t solutions;
    Fault fault;
    Outcome outcome;
} Run;

static void joined(Listener *listener, Queen *object, int column)
{
    const Run *self = (Run *)listener;

    if (column == SENTINEL)
        tracer_show(&(Event){EVENT_START, .engine = object != NULL ? "sentinel" : "null",
                             .size = self->chain.size});
    tracer_join(object, column);
}

static bool solved(Listener *listener, const Solution *solution)
{
    Run *self = (Run *)listener;

    self->solutions++;
    if (self->caller != NULL)
        return self->caller->solved(self->caller, solution);
    tracer_show(&(Event){EVENT_SOLUTION, .size = solution->size, .rows = solution->rows});
    if (!self->all)
        chain_print(solution->last, self->sink);
    return self->all;
}

static void release(void *context)
{
    tracer_part();
    chain_release(&((Run *)context)->chain);
}

static void search(void *context)
{
    Run *self = context;

    self->fault = chain_solve(&self->chain, &self->listener);
    if (self->fault.kind == FAULT_NONE)
        release(self);
    else
        tracer_refuse(self->fault.object, self->fault.column);
}

static void run_guarded(void *context)
{
    Run *self = context;
    Outcome *outcome = &self->outcome;

    *outcome = tracer_run(&self->tracing, search, self);
    outcome->totals.solutions = self->solutions;
    if (self->fault.kind != FAULT_NONE) {
        outcome->fault = self->fault;
        outcome->totals.truncated = true;
    }
    if (outcome->fault.kind == FAULT_NONE && outcome->totals.truncated)
        tracer_run(&(Tracing){self->chain.size, .patience = PATIENCE}, release, self);
}

static Outcome run_chain(Run *run, const ChainKind *kind, int size)
{
    run->listener = (Listener){.solved = solved, .joined = joined};
    run->chain = (Chain){.kind = kind, .size = size};
    run->tracing.size = size;
    run->tracing.patience = PATIENCE;
    guard_enter(run_guarded, run);
    return run->outcome;
}

Outcome trace_messages(const ChainKind *kind, int size, bool all, View *view)
{
    Run run = {.tracing.view = view, .all = all, .sink = view->sink};

    if (view->sink == NULL && (run.sink = fopen("/dev/null", "w")) == NULL)
        report_fatal("cannot open /dev/null");
    Outcome outcome = run_chain(&run, kind, size);
    if (view->sink == NULL)
        fclose(run.sink);
    view->see(view, &(Event){EVENT_END, .totals = outcome.totals});
    return outcome;
}

Outcome trace_quietly(const ChainKind *kind, int size, Listener *listener, uint64_t stop_at)
{
    return run_chain(&(Run){.caller = listener, .tracing.stop_at = stop_at}, kind, size);
}
