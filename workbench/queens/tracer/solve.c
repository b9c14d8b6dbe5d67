#include "queens/engines/engine.h"
#include "queens/tracer/messages.h"

/* Watching is slow. A mistake in the lesson shows long before this message, so a search that gets
 * here starts again unwatched. A student's class is watched to the end. */
enum { MESSAGES_ON_TRIAL = 500000 };

typedef struct Resumer {
    Listener listener;
    Listener *caller;
    uint64_t heard_already;
} Resumer;

static bool pass_on_if_new(Listener *listener, const Solution *solution)
{
    Resumer *self = (Resumer *)listener;

    if (self->heard_already == 0)
        return self->caller->solved(self->caller, solution);
    self->heard_already--;
    return true;
}

Fault engine_solve(const Engine *engine, int size, Listener *listener)
{
    Resumer resumer = {{.solved = pass_on_if_new}, listener, 0};

    if (engine->chain != NULL) {
        uint64_t stop_at = engine->solve != NULL ? MESSAGES_ON_TRIAL : 0;
        Outcome trial = trace_quietly(engine->chain, size, listener, stop_at);
        if (trial.fault.kind != FAULT_NONE || !trial.totals.truncated || engine->solve == NULL)
            return trial.fault;
        resumer.heard_already = trial.totals.solutions;
    }
    engine->solve(size, &resumer.listener);
    return (Fault){.kind = FAULT_NONE};
}
