#include "spy.h"

#include <check.h>
#include <string.h>

static SpyNotes *hear(const Queen *self, const char *message)
{
    SpyNotes *notes = ((const Spy *)self)->notes;
    size_t used = strlen(notes->heard);

    snprintf(notes->heard + used, sizeof notes->heard - used, "%s ", message);
    return notes;
}

static bool answer(const Queen *self, const char *message)
{
    SpyNotes *notes = hear(self, message);

    ck_assert_msg(*notes->script != '\0', "one message too many: %s", notes->heard);
    return *notes->script++ == 'y';
}

static bool Spy_findSolution(Queen *self)
{
    return answer(self, "findSolution");
}

static bool Spy_advance(Queen *self)
{
    return answer(self, "advance");
}

static bool Spy_canAttack(const Queen *self, int row, int column)
{
    char message[40];

    snprintf(message, sizeof message, "canAttack(%d,%d)", row, column);
    return answer(self, message);
}

static void Spy_print(const Queen *self, FILE *out)
{
    hear(self, "print");
    fputs("spy\n", out);
}

static const QueenVTable Spy_vtable = {
    .name = "Spy",
    .findSolution = Spy_findSolution,
    .advance = Spy_advance,
    .canAttack = Spy_canAttack,
    .print = Spy_print,
};

void Spy_init(Spy *self, SpyNotes *notes)
{
    *self = (Spy){.base = {.vtable = &Spy_vtable}, .notes = notes};
}
