/* The stages that look at one object at a time. */
#include "contracts.h"
#include "engines/chain.h"
#include "library.h"
#include "scene.h"
#include "stages.h"
#include "trace/trace.h"

#include <stdlib.h>

/* gdb takes a few seconds to get this far. */
enum { FURTHEST_MESSAGE = 10000 };

static void check_object(const Exercise *exercise, int column, int size)
{
    int row = exercise_first_row(exercise, column);
    Queen sentinel;

    Sentinel_init(&sentinel);
    scene_begin(size, "make_queen(%d, %d, neighbor)", column, size);
    SCENE_ADD(expected, "an object with a full vtable and that neighbor, in row %d, column %d", row,
              column);
    Queen *queen = grader_make(column, size, &sentinel);
    chain_inspect(queen, column);
    if (queen->neighbor != &sentinel)
        scene_fail("She has forgotten her neighbor.", "an object whose neighbor is %s",
                   queen->neighbor == NULL ? "NULL" : "something else");
    if (queen->row != row || queen->column != column || queen->size != size)
        scene_fail("She starts in the wrong place.", "row %d, column %d, size %d", queen->row,
                   queen->column, queen->size);
    free(queen);
}

void stage_objects(const Exercise *exercise)
{
    for (int size = 4; size <= LARGEST_TRIAL; size++) {
        for (int column = 1; column <= size; column++)
            check_object(exercise, column, size);
    }
}

typedef struct Follower {
    View view;
    const Exercise *exercise;
    int size;
    int rows[LARGEST_TRIAL + 1];
} Follower;

static bool on_board(int line, int size)
{
    return line >= 1 && line <= size;
}

static bool inherits_findSolution(const Probe *probe)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    Queen *twin = grader_make(probe->square.column, probe->size, &sentinel);
    bool inherits = twin->vtable->findSolution == Queen_findSolution;
    free(twin);
    return inherits;
}

/* Just before a queen gets a message, a twin of hers gets it beside a spy. */
static bool follow(View *view, const Event *event)
{
    Follower *self = (Follower *)view;
    const Message *message = &event->message;

    if (event->kind == EVENT_JOIN || event->kind == EVENT_MOVE)
        self->rows[event->object] = event->square.row;
    if (event->kind != EVENT_SEND || message->to == SENTINEL)
        return true;

    Probe probe = {
        self->size, {self->rows[message->to], message->to}, message->selector, message->square};
    bool fair = probe.selector != CAN_ATTACK || (on_board(probe.question.row, probe.size) &&
                                                 on_board(probe.question.column, probe.size) &&
                                                 probe.question.column > message->to);
    /* The lesson's findSolution is right if advance is, and advance will have its own turn. */
    bool inherited = probe.selector == FIND_SOLUTION && inherits_findSolution(&probe);

    grader_scene->message = message->id;
    if (fair && !inherited && on_board(probe.square.row, probe.size))
        contract_check(self->exercise, &probe, true);
    scene_begin(self->size, "%s from %s to Q%d, in a real chain", selector_name(probe.selector),
                object_name(message->from).text, message->to);
    return message->id < FURTHEST_MESSAGE;
}

void stage_real_messages(const Exercise *exercise)
{
    sentinel_engine_adopt(grader_make);
    for (int size = 4; size <= 8; size += 4) {
        for (int all = 0; all <= 1; all++) {
            Follower follower = {{follow}, exercise, .size = size};
            grader_scene->needs_all = all;
            trace_messages(&sentinel_engine, size, all, &follower.view);
        }
    }
}

static void check_every_message(const Exercise *exercise, Probe probe)
{
    for (probe.selector = 0; probe.selector < SELECTOR_COUNT; probe.selector++) {
        if (probe.selector != CAN_ATTACK)
            contract_check(exercise, &probe, false);
    }
    probe.selector = CAN_ATTACK;
    for (int column = probe.square.column + 1; column <= probe.size; column++) {
        for (int row = 1; row <= probe.size; row++) {
            probe.question = (Square){row, column};
            contract_check(exercise, &probe, false);
        }
    }
}

void stage_all_messages(const Exercise *exercise)
{
    static const int sizes[] = {5, 8, LARGEST_TRIAL};

    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        for (int column = 1; column <= sizes[i]; column++) {
            int last_row = exercise_last_row(exercise, column, sizes[i]);
            for (int row = exercise_first_row(exercise, column); row <= last_row; row++)
                check_every_message(exercise, (Probe){sizes[i], .square = {row, column}});
        }
    }
}
