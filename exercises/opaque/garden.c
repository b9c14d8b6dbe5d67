/* usage: garden CAPACITY [+LITRES | -LITRES]...
 * Rain fills a tank, and the gardener draws from it. */
#include "opaque.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Tank Tank;

struct Tank {
    int capacity;
    int level; /* from 0 to capacity */
};

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static Tank *tank_new(int capacity)
{
    Tank *tank = malloc(sizeof *tank);
    if (tank == NULL)
        abort();

    *tank = (Tank){.capacity = capacity, .level = 0};
    return tank;
}

static void tank_free(Tank *tank)
{
    free(tank);
}

static void tank_fill(Tank *tank, int litres)
{
    tank->level += smaller(litres, tank->capacity - tank->level);
}

int main(int argc, char **argv)
{
    Tank *tank = tank_new(argc > 1 ? atoi(argv[1]) : 0);

    for (int at = 2; at < argc; at++) {
        int litres = atoi(argv[at]);

        if (litres >= 0) {
            tank_fill(tank, litres);
        } else {
            tank->level -= -litres;
            printf("got %d\n", -litres);
        }
        printf("level %d\n", tank->level);
    }
    tank_free(tank);
    return 0;
}
