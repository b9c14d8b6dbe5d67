#include "spy.h"

#include "library.h"
#include "scene.h"

#include <stdlib.h>

/* No rule of attack reaches a spy in this row. */
enum { FAR_ROW = -1000, MOST_MESSAGES = 1000 };

/* The spies' chain ends here. It is as unreadable as NULL, but no other mistake leads to it. */
#define PAST_THE_SPIES ((uintptr_t)2048)

#define WRONG_VTABLE "A method was taken from the wrong object's vtable."
#define ASKS_HERSELF "She asks herself instead of her neighbor."

static struct {
    const Probe *probe;
    Script script;
    Queen *queen, spy, behind_spy;
    const QueenVTable *methods; /* the queen's own */
    Heard heard;
    int messages;
    bool advance_pending; /* she is answering advance, and nothing has happened yet */
    int row_at_advance;
} stage;

static _Noreturn void fail_for_bypassing(const char *selector)
{
    scene_fail(WRONG_VTABLE,
               "a %s that is not the neighbor's own ran with the neighbor as self. She may be of "
               "any class, so only self->neighbor->vtable->%s is right for her.",
               selector, selector);
}

void spy_explain_crash(uintptr_t address)
{
    if (address - PAST_THE_SPIES < sizeof(Queen))
        fail_for_bypassing(selector_name(stage.probe->selector));
}

static void note(Selector selector, const Square *square, const char *receiver)
{
    SCENE_ADD(heard, "%s%s", stage.messages > 0 ? ", " : "", selector_name(selector));
    if (square != NULL)
        SCENE_ADD(heard, "(%d,%d)", square->row, square->column);
    SCENE_ADD(heard, " to %s", receiver);
    if (++stage.messages > MOST_MESSAGES)
        scene_fail("An endless loop.", "%d messages and still no answer. What should end the loop?",
                   MOST_MESSAGES);
}

static void spy_hears(const Queen *self, Selector selector, const Square *square)
{
    const char *name = selector_name(selector);

    if (stage.spy.row != FAR_ROW)
        fail_for_bypassing("advance");
    if (self == &stage.behind_spy)
        fail_for_bypassing(name);
    if (self != &stage.spy)
        scene_fail(WRONG_VTABLE,
                   "the neighbor's %s ran with another object as self. The receiver goes in both "
                   "places: x->vtable->%s(x, ...).",
                   name, name);
    note(selector, square, "neighbor");
    stage.heard.to_neighbor[selector]++;
}

static bool Spy_findSolution(Queen *self)
{
    spy_hears(self, FIND_SOLUTION, NULL);
    return true;
}

static bool Spy_advance(Queen *self)
{
    spy_hears(self, ADVANCE, NULL);
    stage.advance_pending = false;
    stage.script.attacked = stage.script.attacked_later;
    return stage.script.can_advance && stage.heard.to_neighbor[ADVANCE] == 1;
}

static bool Spy_canAttack(const Queen *self, int row, int column)
{
    const Probe *probe = stage.probe;

    spy_hears(self, CAN_ATTACK, &(Square){row, column});
    bool right_square = probe->selector == CAN_ATTACK
                            ? row == probe->question.row && column == probe->question.column
                            : row >= 1 && row <= probe->size && column == probe->square.column;
    if (!right_square)
        scene_fail("She asks her neighbor about the wrong square.",
                   "a question about row %d, column %d. The row comes first, and rows go from 1 to "
                   "size.",
                   row, column);
    return stage.script.attacked >> row & 1;
}

static void Spy_print(const Queen *self, FILE *out)
{
    spy_hears(self, PRINT, NULL);
    fputs("spy\n", out);
}

static const QueenVTable Spy_vtable = {
    .name = "Spy",
    .findSolution = Spy_findSolution,
    .advance = Spy_advance,
    .canAttack = Spy_canAttack,
    .print = Spy_print,
};

static void queen_hears(const Queen *self, Selector selector, const Square *square)
{
    const char *name = selector_name(selector);

    if (self != stage.queen)
        fail_for_bypassing(name);
    note(selector, square, "herself");
    stage.heard.to_self[selector]++;

    bool nothing_changed = stage.advance_pending && self->row == stage.row_at_advance;
    if (selector == CAN_ATTACK || selector == PRINT || (selector == ADVANCE && nothing_changed))
        scene_fail(ASKS_HERSELF, "%s sent to self. It is meant for self->neighbor.", name);
}

static bool run_advance(Queen *self)
{
    stage.advance_pending = true;
    stage.row_at_advance = self->row;
    bool answer = stage.methods->advance(self);
    stage.advance_pending = false;
    return answer;
}

static bool Tapped_findSolution(Queen *self)
{
    queen_hears(self, FIND_SOLUTION, NULL);
    stage.advance_pending = false;
    return stage.methods->findSolution(self);
}

static bool Tapped_advance(Queen *self)
{
    queen_hears(self, ADVANCE, NULL);
    return run_advance(self);
}

static bool Tapped_canAttack(const Queen *self, int row, int column)
{
    queen_hears(self, CAN_ATTACK, &(Square){row, column});
    return stage.methods->canAttack(self, row, column);
}

static void Tapped_print(const Queen *self, FILE *out)
{
    queen_hears(self, PRINT, NULL);
    stage.methods->print(self, out);
}

static void deliver(const Probe *probe, Outcome *outcome)
{
    if (probe->selector == FIND_SOLUTION) {
        outcome->answer = stage.methods->findSolution(stage.queen);
    } else if (probe->selector == ADVANCE) {
        outcome->answer = run_advance(stage.queen);
    } else if (probe->selector == CAN_ATTACK) {
        outcome->answer =
            stage.methods->canAttack(stage.queen, probe->question.row, probe->question.column);
    } else {
        FILE *out = report_if_null(fmemopen(outcome->printed, sizeof outcome->printed - 1, "w"));
        stage.methods->print(stage.queen, out);
        fclose(out);
    }
}

Outcome spy_on(const Probe *probe, Script script)
{
    int column = probe->square.column;
    Queen *end = (Queen *)PAST_THE_SPIES; /* NOLINT(performance-no-int-to-ptr) */
    Outcome outcome = {0};

    stage.probe = probe;
    stage.script = script;
    stage.heard = (Heard){0};
    stage.messages = 0;
    stage.behind_spy = (Queen){&Spy_vtable, end, FAR_ROW, 0, probe->size};
    stage.spy = (Queen){&Spy_vtable, &stage.behind_spy, FAR_ROW, column - 1, probe->size};
    stage.queen = grader_make(column, probe->size, &stage.spy);
    stage.methods = stage.queen->vtable;

    const QueenVTable tapped = {stage.methods->name, Tapped_findSolution, Tapped_advance,
                                Tapped_canAttack, Tapped_print};
    stage.queen->vtable = &tapped;
    stage.queen->row = probe->square.row;
    deliver(probe, &outcome);

    grader_check_block();
    outcome.row = stage.queen->row;
    outcome.heard = stage.heard;
    free(stage.queen);
    return outcome;
}
