#include "printing.h"
#include "queens/tracer/tracer.h"
#include "record.h"
#include "scenes.h"
#include "watched/send.h"
#include "watched/spy.h"

#include <string.h>

enum { MOST_TABLES = 64 };

typedef struct Position {
    int column, size;
} Position;

static void run_scene(Action *action, Position position)
{
    Outcome outcome = tracer_run(&(Tracing){position.size, .patience = PATIENCE_FOR_ONE_OBJECT},
                                 action, &position);

    if (outcome.fault.kind != FAULT_NONE)
        record_fault(&outcome.fault);
    record_end_scene();
}

static Queen *inspected(Queen *object, int column)
{
    Fault fault = fault_in_object(object, column);

    if (fault.kind != FAULT_NONE)
        record_fault(&fault);
    return object;
}

static void ask_the_end(void *context)
{
    const Position *position = context;
    Queen *end = class_kind.end();
    Printout printout;
    int attacks = 0;

    facts_add_flag(&record, "is_null", end == NULL);
    if (end == NULL)
        return;
    record_class(inspected(end, SENTINEL));
    tracer_join(end, SENTINEL);
    for (int square = 0; square < position->size * position->size; square++)
        attacks +=
            send_message(end, CAN_ATTACK,
                         (Square){square / position->size + 1, square % position->size + 1}, NULL);
    facts_add_number(&record, "canAttack", attacks);
    facts_add_flag(&record, "findSolution", send_message(end, FIND_SOLUTION, (Square){0, 0}, NULL));
    facts_add_flag(&record, "advance", send_message(end, ADVANCE, (Square){0, 0}, NULL));
    printing_capture(end, &printout);
    facts_add_name(&record, "print", printout.text);
}

void examine_end(const int *unused)
{
    (void)unused;
    record_scene("\"end\"");
    run_scene(ask_the_end, (Position){0, 4});
}

/* The lesson's Queen has number 0. */
static int table_number(const QueenVTable *vtable)
{
    static const QueenVTable *tables[MOST_TABLES];
    int number = 0;
    Queen plain;

    Queen_init(&plain, 1, 1, NULL);
    tables[0] = plain.vtable;
    while (number < MOST_TABLES - 1 && tables[number] != NULL && tables[number] != vtable)
        number++;
    tables[number] = vtable;
    return number;
}

static void make_one(void *context)
{
    const Position *position = context;
    Queen *spy = spy_for(position->column, position->size, false);
    Queen *queen =
        inspected(class_kind.make(position->column, position->size, spy), position->column);

    record_class(queen);
    facts_add_number(&record, "table", table_number(queen->vtable));
    facts_add_name(&record, "neighbor",
                   queen->neighbor == spy     ? "the one that was given"
                   : queen->neighbor == queen ? "herself"
                   : queen->neighbor == NULL  ? "NULL"
                                              : "something else");
    facts_add_numbers(&record, "place", (int[]){queen->row, queen->column, queen->size}, 3);
    class_kind.release(queen);
}

void examine_making(const int *size)
{
    for (int column = 1; column <= *size; column++) {
        record_scene("\"make\",%d,%d", *size, column);
        run_scene(make_one, (Position){column, *size});
    }
}

static bool prints(Queen *queen, const Printout *expected, const char *when)
{
    Printout printout;

    printing_capture(queen, &printout);
    if (strcmp(printout.text, expected->text) == 0)
        return true;
    facts_add_name(&record, "when", when);
    facts_add_name(&record, "before", expected->text);
    facts_add_name(&record, "after", printout.text);
    return false;
}

/* Two queens for one column, as two chains at once would have. Neither may affect the other. */
static void compare_twins(void *context)
{
    const Position *position = context;
    Queen *spy = spy_for(position->column, position->size, false);
    Queen *first = class_kind.make(position->column, position->size, spy);
    Printout fresh, moved;

    printing_capture(first, &fresh);
    send_message(first, ADVANCE, (Square){0, 0}, NULL);
    printing_capture(first, &moved);
    Queen *second = class_kind.make(position->column, position->size, spy);
    if (prints(first, &moved, "a second queen was made") &&
        prints(second, &fresh, "a queen of another chain had moved")) {
        send_message(second, ADVANCE, (Square){0, 0}, NULL);
        prints(first, &moved, "a queen of another chain had moved");
    }
    class_kind.release(second);
    class_kind.release(first);
}

/* A fault here is passed over, since the probes will show it more plainly. */
void examine_twins(const int *size)
{
    record_scene("\"twins\",%d", *size);
    tracer_run(&(Tracing){*size, .patience = PATIENCE_FOR_ONE_OBJECT}, compare_twins,
               &(Position){1, *size});
    record_end_scene();
}
