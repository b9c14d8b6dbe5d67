/* Objects that end, move, or take the address of an earlier one. */
#include <stdlib.h>

typedef struct Bulb {
    int watts;
} Bulb;

typedef struct Lamp {
    void (*check)(struct Lamp *self);
    Bulb *bulb, *spare, *shelf;
} Lamp;

static void check(Lamp *self)
{
    (void)self;
}

static void *take(size_t size)
{
    void *block = malloc(size);

    if (block == NULL)
        exit(1);
    return block;
}

static Bulb *with_watts(Bulb *bulb, int watts)
{
    bulb->watts = watts;
    return bulb;
}

int main(void)
{
    Lamp lamp = {check, NULL, NULL, NULL};

    lamp.spare = lamp.bulb = with_watts(take(sizeof(Bulb)), 40);
    lamp.check(&lamp);
    free(lamp.bulb);
    lamp.bulb = with_watts(take(sizeof(Bulb)), 60); /* at the same address, most likely */
    lamp.check(&lamp);
    {
        Bulb borrowed = {25};
        lamp.spare = &borrowed;
        lamp.check(&lamp);
    }
    lamp.check(&lamp);
    lamp.shelf = take(2 * sizeof(Bulb));
    lamp.spare = with_watts(&lamp.shelf[1], 75);
    Bulb *longer = realloc(lamp.shelf, 100000 * sizeof(Bulb));
    if (longer != NULL) {
        lamp.shelf = longer;
        lamp.spare = with_watts(&longer[1], 100);
    }
    lamp.check(&lamp);
    free(lamp.shelf);
    free(lamp.bulb);
    return 0;
}
