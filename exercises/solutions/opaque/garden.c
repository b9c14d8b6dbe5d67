/* usage: garden CAPACITY [+LITRES | -LITRES]...
 * Rain fills a tank, and the gardener draws from it. */
#include "opaque.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    Tank *tank = tank_new(argc > 1 ? atoi(argv[1]) : 0);

    for (int at = 2; at < argc; at++) {
        int litres = atoi(argv[at]);

        if (litres >= 0) {
            tank_fill(tank, litres);
        } else {
            printf("got %d\n", tank_drain(tank, -litres));
        }
        printf("level %d\n", tank_level(tank));
    }
    tank_free(tank);
    return 0;
}
