#include "queens/chain/chain.h"

static Fault blaming(Fault fault, const Queen *object, int column)
{
    fault.object = object;
    fault.column = column;
    return fault;
}

static Fault join(Chain *chain, Queen *object, int column, Listener *listener)
{
    bool is_null_end = column == 0 && object == NULL;
    Fault fault = {.kind = FAULT_NONE};

    if (!is_null_end)
        fault = fault_in_object(object, column);
    if (fault.kind != FAULT_NONE)
        return blaming(fault, object, column);
    chain->objects[column] = object;
    chain->length = column;
    if (listener->joined != NULL)
        listener->joined(listener, object, column);
    return fault;
}

/* Returns true if the listener wants the next solution. */
static bool announce(const Chain *chain, Listener *listener, Fault *fault)
{
    Solution solution = {.size = chain->size, .last = chain->objects[chain->size]};

    for (int column = 1; column <= chain->size; column++) {
        int row = solution.rows[column - 1] = chain->objects[column]->row;
        if (row < 1 || row > chain->size) {
            *fault = fault_of(FAULT_OFF_BOARD,
                              "Q%d ended in row %d, off the board; rows go from 1 to %d", column,
                              row, chain->size);
            *fault = blaming(*fault, chain->objects[column], column);
            return false;
        }
    }
    return listener->solved(listener, &solution);
}

Fault chain_solve(Chain *chain, Listener *listener)
{
    Queen *last = chain->kind->end();
    Fault fault = join(chain, last, 0, listener);

    for (int column = 1; column <= chain->size && fault.kind == FAULT_NONE; column++) {
        last = chain->kind->make(column, chain->size, last);
        fault = join(chain, last, column, listener);
        if (fault.kind == FAULT_NONE && !last->vtable->findSolution(last))
            return fault;
    }
    while (fault.kind == FAULT_NONE && announce(chain, listener, &fault)) {
        if (!last->vtable->advance(last))
            break;
    }
    return fault;
}

void chain_print(const Queen *last, FILE *out)
{
    last->vtable->print(last, out);
}

/* From the right, so that each queen's neighbor outlives her. */
void chain_release(Chain *chain)
{
    while (chain->length > 0)
        chain->kind->release(chain->objects[chain->length--]);
}
