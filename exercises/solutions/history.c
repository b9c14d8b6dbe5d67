/* Queens who own memory, and a destructor that knows which kind each one is. */
#include "queen.h"

#include <stdlib.h>

typedef struct OwnerVTable {
    QueenVTable base;
    void (*destroy)(Queen *self); /* frees what she owns, but not her own block */
} OwnerVTable;

typedef struct Named {
    Queen base;
    char *name;
} Named;

static void Named_print(const Queen *self, FILE *out)
{
    self->neighbor->vtable->print(self->neighbor, out);
    fprintf(out, "%s row %d\n", ((const Named *)self)->name, self->row);
}

static void Named_destroy(Queen *self)
{
    free(((Named *)self)->name);
}

static const OwnerVTable Named_vtable = {
    .base = {.name = "Named",
             .findSolution = Queen_findSolution,
             .advance = Queen_advance,
             .canAttack = Queen_canAttack,
             .print = Named_print},
    .destroy = Named_destroy,
};

static void Named_init(Named *self, int column, int size, Queen *neighbor)
{
    Queen_init(&self->base, column, size, neighbor);
    self->base.vtable = &Named_vtable.base;
    self->name = malloc(16);
    if (self->name == NULL)
        abort();
    snprintf(self->name, 16, "Q%d", column);
}

typedef struct Historian {
    Named base;
    int *rows;
    size_t count, capacity;
} Historian;

static bool Historian_findSolution(Queen *self)
{
    Historian *me = (Historian *)self;

    if (me->count == me->capacity) {
        me->capacity = 2 * me->capacity + 4;
        int *larger = realloc(me->rows, me->capacity * sizeof *larger);
        if (larger == NULL)
            abort();
        me->rows = larger;
    }
    me->rows[me->count++] = self->row;
    return Queen_findSolution(self);
}

static void Historian_print(const Queen *self, FILE *out)
{
    const Historian *me = (const Historian *)self;

    Named_print(self, out);
    fputs("  stood in", out);
    for (size_t i = 0; i < me->count; i++)
        fprintf(out, " %d", me->rows[i]);
    fputs("\n", out);
}

static void Historian_destroy(Queen *self)
{
    free(((Historian *)self)->rows);
    Named_destroy(self);
}

static const OwnerVTable Historian_vtable = {
    .base = {.name = "Historian",
             .findSolution = Historian_findSolution,
             .advance = Queen_advance,
             .canAttack = Queen_canAttack,
             .print = Historian_print},
    .destroy = Historian_destroy,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    bool is_historian = column % 2 == 1;
    Named *named = calloc(1, is_historian ? sizeof(Historian) : sizeof(Named));
    if (named == NULL)
        return NULL;

    Named_init(named, column, size, neighbor);
    if (is_historian)
        named->base.vtable = &Historian_vtable.base;
    return &named->base;
}

void free_queen(Queen *queen)
{
    ((const OwnerVTable *)queen->vtable)->destroy(queen);
    free(queen);
}
