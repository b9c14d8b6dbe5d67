/* A knight's tour. Each object is one step of the tour, and knows only the step before it. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_SIZE = 6, JUMPS = 8 };

typedef struct Square {
    int row, column; /* from 0 */
} Square;

typedef struct Step Step;

typedef struct StepVTable {
    /* Move to the next free square, with help from earlier steps if need be. False if none is left.
     */
    bool (*advance)(Step *self);
    /* Where the next step may go, as choice 0, 1 and so on. False when the choices run out. */
    bool (*offer)(const Step *self, int choice, Square *square);
    /* The number of the step, this or an earlier one, that is on that square; 0 if none is. */
    int (*numberAt)(const Step *self, Square square);
} StepVTable;

struct Step {
    const StepVTable *vtable;
    Step *previous;
    int number, size;
    int choices_tried;
    Square square;
};

static bool is_free(const Step *self, Square to)
{
    bool on_board = to.row >= 0 && to.row < self->size && to.column >= 0 && to.column < self->size;

    return on_board && self->previous->vtable->numberAt(self->previous, to) == 0;
}

static bool Knight_advance(Step *self)
{
    Step *previous = self->previous;

    do {
        while (previous->vtable->offer(previous, self->choices_tried++, &self->square)) {
            if (is_free(self, self->square))
                return true;
        }
        self->choices_tried = 0;
    } while (previous->vtable->advance(previous));
    return false;
}

static bool Knight_offer(const Step *self, int choice, Square *square)
{
    static const Square jumps[JUMPS] = {{2, 1},   {1, 2},   {-1, 2}, {-2, 1},
                                        {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    if (choice >= JUMPS)
        return false;
    *square =
        (Square){self->square.row + jumps[choice].row, self->square.column + jumps[choice].column};
    return true;
}

static int Knight_numberAt(const Step *self, Square square)
{
    if (square.row == self->square.row && square.column == self->square.column)
        return self->number;
    return self->previous->vtable->numberAt(self->previous, square);
}

static const StepVTable Knight_vtable = {
    .advance = Knight_advance, .offer = Knight_offer, .numberAt = Knight_numberAt};

/* The sentinel is the tour before its first step: it is nowhere, and offers every square. */
static bool Start_advance(Step *self)
{
    return false;
}

static bool Start_offer(const Step *self, int choice, Square *square)
{
    *square = (Square){choice / self->size, choice % self->size};
    return square->row < self->size;
}

static int Start_numberAt(const Step *self, Square square)
{
    return 0;
}

static const StepVTable Start_vtable = {
    .advance = Start_advance, .offer = Start_offer, .numberAt = Start_numberAt};

int main(int argc, char **argv)
{
    int size = argc == 2 ? atoi(argv[1]) : 0;
    Step steps[1 + LARGEST_SIZE * LARGEST_SIZE] = {{.vtable = &Start_vtable, .size = size}};
    Step *last = &steps[0];

    if (size < 1 || size > LARGEST_SIZE) {
        fprintf(stderr, "usage: tour N, with N from 1 to %d\n", LARGEST_SIZE);
        return 2;
    }
    for (int number = 1; number <= size * size; number++) {
        steps[number] =
            (Step){.vtable = &Knight_vtable, .previous = last, .number = number, .size = size};
        last = &steps[number];
        if (!last->vtable->advance(last)) {
            puts("no tour");
            return 1;
        }
    }
    for (int at = 0; at < size * size; at++) {
        int number = last->vtable->numberAt(last, (Square){at / size, at % size});
        printf("%3d%s", number, at % size == size - 1 ? "\n" : "");
    }
    return 0;
}
