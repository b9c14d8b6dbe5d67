/* Only this file knows what is inside a Tank. */
#include "opaque.h"

#include <stdlib.h>

struct Tank {
    int capacity;
    int level; /* from 0 to capacity */
};

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

Tank *tank_new(int capacity)
{
    Tank *tank = malloc(sizeof *tank);
    if (tank == NULL)
        abort();

    *tank = (Tank){.capacity = capacity, .level = 0};
    return tank;
}

void tank_free(Tank *tank)
{
    free(tank);
}

void tank_fill(Tank *tank, int litres)
{
    tank->level += smaller(litres, tank->capacity - tank->level);
}

int tank_drain(Tank *tank, int litres)
{
    int taken = smaller(litres, tank->level);

    tank->level -= taken;
    return taken;
}

int tank_level(const Tank *tank)
{
    return tank->level;
}
