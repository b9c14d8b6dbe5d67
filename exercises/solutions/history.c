/* A queen who owns a list, and a destructor that knows which kind each queen is. */
#include "../history/named.h"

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
