#include "die.h"

#include <stdio.h>

int main(void)
{
    Die *die = die_new(6);

    printf("rolled %d\n", die_roll(die));
    die_free(die);
    return 0;
}
