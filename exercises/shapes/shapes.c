/* Shapes of several classes, in one array.
 * TODO, at the end: which was cheaper to add, the third class or the second message? */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHAPES = 20 };

#define PI 3.14159265358979

/* TODO: Shape and its table, and then the classes. */

int main(int argc, char **argv)
{
    /* TODO: an array of MOST_SHAPES pointers. */
    int count = 0;

    for (int at = 1; at + 1 < argc && count < MOST_SHAPES; count++) {
        const char *kind = argv[at++];
        double first = atof(argv[at++]);
        double second = strcmp(kind, "circle") != 0 && at < argc ? atof(argv[at++]) : 0;

        /* TODO: in place of this line, make a shape of that kind, and put it in the array. */
        printf("%s %.2f %.2f\n", kind, first, second);
    }

    /* TODO: one loop over the array, the totals, and then free the shapes. */
    return 0;
}
