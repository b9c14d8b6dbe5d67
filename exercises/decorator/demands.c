/* For the grader: wraps a queen of a class that the wrapper cannot know. */
#include "queen.h"

#include <stdlib.h>
#include <string.h>

Queen *wrap(Queen *inner);

static Queen *stranger;
static const char *heard = "";
static bool answer = true;

static bool hear(const Queen *self, const char *message)
{
    heard = self == stranger ? message : "";
    stranger->row += !answer; /* a queen may move, and yet fail */
    return answer;
}

static bool Stranger_findSolution(Queen *self)
{
    return hear(self, "findSolution");
}

static bool Stranger_advance(Queen *self)
{
    return hear(self, "advance");
}

static bool Stranger_canAttack(const Queen *self, int row, int column)
{
    return hear(self, "canAttack");
}

static void Stranger_print(const Queen *self, FILE *out)
{
    hear(self, "print");
}

static const QueenVTable Stranger_vtable = {
    .name = "Stranger",
    .findSolution = Stranger_findSolution,
    .advance = Stranger_advance,
    .canAttack = Stranger_canAttack,
    .print = Stranger_print,
};

static void expect_heard(const char *message)
{
    if (strcmp(heard, message) != 0) {
        printf(
            "MISTAKE: The wrapper does not pass %s on when the inner queen is of another class. | "
            "Keep the pointer that wrap is given, and send through her own vtable: "
            "inner->vtable->%s(inner, ...).\n",
            message, message);
        exit(1);
    }
}

static void expect_row(const Queen *wrapper, const char *message)
{
    if (wrapper->row != stranger->row) {
        printf("MISTAKE: The wrapper's own row is out of date when %s answers false. | The inner "
               "queen may have moved before she failed.\n",
               message);
        exit(1);
    }
}

int main(void)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    stranger = malloc(sizeof *stranger);
    Queen_init(stranger, 1, 4, &sentinel);
    stranger->vtable = &Stranger_vtable;
    stranger->row = 3;
    Queen *wrapper = wrap(stranger);
    if (wrapper->row != 3) {
        puts("MISTAKE: The wrapper does not start in the inner queen's row. | A queen of another "
             "class may start anywhere. Copy her fields.");
        return 1;
    }
    wrapper->vtable->findSolution(wrapper);
    expect_heard("findSolution");
    wrapper->vtable->advance(wrapper);
    expect_heard("advance");
    wrapper->vtable->canAttack(wrapper, 4, 2);
    expect_heard("canAttack");
    answer = false;
    wrapper->vtable->findSolution(wrapper);
    expect_row(wrapper, "findSolution");
    wrapper->vtable->advance(wrapper);
    expect_row(wrapper, "advance");

    char text[100] = "";
    FILE *out = tmpfile();
    wrapper->vtable->print(wrapper, out);
    expect_heard("print");
    rewind(out);
    if (fgets(text, sizeof text, out) != NULL && strstr(text, "asked 2 times") != NULL)
        return 0;
    puts("MISTAKE: The wrapper does not count an advance that is answered with false. | It counts "
         "every advance that it is sent.");
    return 1;
}
