/* A class with one of the usual first mistakes, chosen by the environment variable FAULT. */
#include "queen.h"

#include <stdlib.h>
#include <string.h>

static bool has(const char *fault)
{
    const char *chosen = getenv("FAULT");
    return chosen != NULL && strcmp(chosen, fault) == 0;
}

static bool Faulty_canAttack(const Queen *self, int row, int column)
{
    if (has("asks-herself"))
        return self->vtable->canAttack(self, row, column);
    if (has("calls-herself"))
        return Faulty_canAttack(self, row, column);
    if (has("exits") && row == 3)
        exit(0);
    if (has("writes-const"))
        ((QueenVTable *)self->neighbor->vtable)->print = NULL;
    return Queen_canAttack(self, row, column);
}

static bool Faulty_advance(Queen *self)
{
    if (has("stands-still"))
        return true;
    if (has("goes-round"))
        self->row = self->row % self->size + 1;
    else if (has("walks-off"))
        self->row++;
    else
        return Queen_advance(self);
    return self->vtable->findSolution(self);
}

Queen *make_queen(int column, int size, Queen *neighbor)
{
    static QueenVTable vtable;
    Queen *queen = has("returns-null") ? NULL : malloc(sizeof *queen);

    if (queen == NULL)
        return NULL;
    vtable = (QueenVTable){
        .name = has("no-name") ? NULL : "Faulty",
        .findSolution = has("no-findSolution") ? NULL : Queen_findSolution,
        .advance = has("no-advance") ? NULL : Faulty_advance,
        .canAttack = has("no-canAttack") ? NULL : Faulty_canAttack,
        .print = has("no-print") ? NULL : Queen_print,
    };
    Queen_init(queen, column, size, has("no-neighbor") ? NULL : neighbor);
    queen->vtable = has("no-vtable") ? NULL : &vtable;
    if (has("overflows"))
        queen[1].vtable = NULL;
    if (has("leaks"))
        vtable.name = calloc(1, 1);
    if (has("chatters"))
        puts("hello");
    return queen;
}
