/* Named is finished: a queen who owns a string. All its code is in this header, so a subclass
 * is still one C file. */
#ifndef NAMED_H
#define NAMED_H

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

#endif
