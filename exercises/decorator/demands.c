/* For the grader: wraps a queen of a class that the wrapper cannot know. */
#include "queen.h"

#include <stdlib.h>

Queen *wrap(Queen *inner);

static Queen *stranger;
static int heard;

static bool Stranger_search(Queen *self)
{
    heard += self == stranger;
    return true;
}

static bool Stranger_canAttack(const Queen *self, int row, int column)
{
    heard += self == stranger;
    return false;
}

static void Stranger_print(const Queen *self, FILE *out)
{
    heard += self == stranger;
}

static const QueenVTable Stranger_vtable = {
    .name = "Stranger",
    .findSolution = Stranger_search,
    .advance = Stranger_search,
    .canAttack = Stranger_canAttack,
    .print = Stranger_print,
};

static void expect_heard(const char *message)
{
    if (heard == 0) {
        printf("MISTAKE: The wrapper knows the inner class: %s never reaches a queen of another. | "
               "Keep the pointer that wrap is given, and send through her own vtable: "
               "inner->vtable->%s(inner, ...).\n",
               message, message);
        exit(1);
    }
    heard = 0;
}

int main(void)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    stranger = malloc(sizeof *stranger);
    Queen_init(stranger, 1, 4, &sentinel);
    stranger->vtable = &Stranger_vtable;
    Queen *wrapper = wrap(stranger);

    wrapper->vtable->findSolution(wrapper);
    expect_heard("findSolution");
    wrapper->vtable->advance(wrapper);
    expect_heard("advance");
    wrapper->vtable->canAttack(wrapper, 4, 2);
    expect_heard("canAttack");
    wrapper->vtable->print(wrapper, stdout);
    expect_heard("print");
    return 0;
}
