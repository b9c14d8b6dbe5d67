#include "trace/stand_in.h"

#include "engines/engine.h"

enum { CLASS_COUNT = LARGEST_CHAIN + 1 };

static const QueenVTable *originals[CLASS_COUNT];
static QueenVTable stand_ins[CLASS_COUNT];
static int classes_used;
static bool (*deliver_call)(const Call *call);

/* C has no closures, so the class's index has to be written into each function. */
#define DEFINE_FORWARDERS(i)                                                                       \
    static bool findSolution_##i(Queen *self)                                                      \
    {                                                                                              \
        return deliver_call(&(Call){originals[i], FIND_SOLUTION, .receiver = self});               \
    }                                                                                              \
    static bool advance_##i(Queen *self)                                                           \
    {                                                                                              \
        return deliver_call(&(Call){originals[i], ADVANCE, .receiver = self});                     \
    }                                                                                              \
    static bool canAttack_##i(const Queen *self, int row, int column)                              \
    {                                                                                              \
        return deliver_call(                                                                       \
            &(Call){originals[i], CAN_ATTACK, (Queen *)self, {row, column}, NULL});                \
    }                                                                                              \
    static void print_##i(const Queen *self, FILE *out)                                            \
    {                                                                                              \
        deliver_call(&(Call){originals[i], PRINT, (Queen *)self, .out = out});                     \
    }

#define LIST_FORWARDERS(i) {NULL, findSolution_##i, advance_##i, canAttack_##i, print_##i},

/* clang-format off */
#define FOR_EACH_CLASS(DO)                                                                         \
    DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10)                             \
    DO(11) DO(12) DO(13) DO(14) DO(15) DO(16) DO(17) DO(18) DO(19) DO(20)
/* clang-format on */

FOR_EACH_CLASS(DEFINE_FORWARDERS)

static const QueenVTable forwarders[] = {FOR_EACH_CLASS(LIST_FORWARDERS)};

_Static_assert(sizeof forwarders / sizeof *forwarders == CLASS_COUNT, "one set for each class");

void stand_in_begin(bool (*deliver)(const Call *call))
{
    deliver_call = deliver;
    classes_used = 0;
}

const QueenVTable *stand_in_for(const QueenVTable *original)
{
    for (int i = 0; i < classes_used; i++) {
        if (original == originals[i] || original == &stand_ins[i])
            return &stand_ins[i];
    }
    originals[classes_used] = original;
    stand_ins[classes_used] = forwarders[classes_used];
    stand_ins[classes_used].name = original->name;
    return &stand_ins[classes_used++];
}

bool stand_in_forward(const Call *call)
{
    switch (call->selector) {
    case FIND_SOLUTION:
        return call->methods->findSolution(call->receiver);
    case ADVANCE:
        return call->methods->advance(call->receiver);
    case CAN_ATTACK:
        return call->methods->canAttack(call->receiver, call->square.row, call->square.column);
    default:
        call->methods->print(call->receiver, call->out);
        return true;
    }
}

bool stand_in_is_receivers_own(const Call *call)
{
    const QueenVTable *own = call->receiver->vtable;

    for (int i = 0; i < classes_used; i++) {
        if (own == &stand_ins[i])
            own = originals[i];
    }
    if (own == NULL)
        return false;
    switch (call->selector) {
    case FIND_SOLUTION:
        return own->findSolution == call->methods->findSolution;
    case ADVANCE:
        return own->advance == call->methods->advance;
    case CAN_ATTACK:
        return own->canAttack == call->methods->canAttack;
    default:
        return own->print == call->methods->print;
    }
}
