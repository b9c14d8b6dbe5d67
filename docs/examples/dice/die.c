#include "die.h"

#include <stdlib.h>

struct Die {
    int sides;
    unsigned seed;
};

static unsigned next_seed(unsigned seed)
{
    return (seed * 75 + 74) % 65537;
}

Die *die_new(int sides)
{
    Die *die = malloc(sizeof *die);
    if (die == NULL)
        abort();

    *die = (Die){.sides = sides, .seed = 2};
    return die;
}

int die_roll(Die *die)
{
    die->seed = next_seed(die->seed);
    return (int)die->seed % die->sides + 1;
}

void die_free(Die *die)
{
    free(die);
}
