/* A program that goes wrong in the way that its argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Lamp Lamp;

typedef struct LampTable {
    int (*shine)(Lamp *self);
    void (*dim)(Lamp *self);
} LampTable;

struct Lamp {
    const LampTable *table;
    const char *fault;
    Lamp *next;
};

static int has(const Lamp *self, const char *fault)
{
    return strcmp(self->fault, fault) == 0;
}

static int Lamp_shine(Lamp *self)
{
    if (has(self, "follows-null"))
        return has(self->next, "");
    return has(self, "recurses") ? self->table->shine(self) : 1;
}

static const LampTable Lamp_table = {.shine = Lamp_shine};

/* NOLINTBEGIN(clang-analyzer-*, bugprone-infinite-loop): the faults are the point */
int main(int argc, char **argv)
{
    Lamp *lamp = calloc(1, sizeof *lamp);
    int times = 1;

    if (lamp == NULL || argc < 2)
        abort();
    *lamp = (Lamp){&Lamp_table, argv[1], NULL};
    if (has(lamp, "reads") && scanf("%d", &times) != 1)
        abort();
    while (times-- > 0)
        lamp->table->shine(lamp);
    fputs("so far", stdout);
    if (has(lamp, "empty-slot"))
        lamp->table->dim(lamp);
    while (has(lamp, "loops"))
        continue;
    while (has(lamp, "prints"))
        puts("and on, and on");
    if (has(lamp, "leaks"))
        return 3;
    free(lamp);
    /* cppcheck-suppress deallocuse */
    return strcmp(argv[1], "uses-freed") == 0 ? lamp->next != NULL : 3;
}
/* NOLINTEND(clang-analyzer-*, bugprone-infinite-loop) */
