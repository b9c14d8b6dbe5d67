/* The lesson's main with make_queen, and with --all: all that stands between gdb and a class. */
#include "queen.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIZE = 20 };

static Queen *queens[LARGEST_SIZE + 1];

static bool solve(int size, bool use_null, bool all)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    Queen *last = use_null ? NULL : &sentinel;

    for (int column = 1; column <= size; column++) {
        Queen *queen = queens[column] = make_queen(column, size, last);
        if (queen == NULL) {
            fprintf(stderr, "make_queen returned NULL for column %d\n", column);
            exit(2);
        }
        if (use_null)
            NullPtrQueen_init(queen, column, size, last);
        if (!queen->vtable->findSolution(queen))
            return false;
        last = queen;
    }
    if (!all) {
        last->vtable->print(last, stdout);
        return true;
    }
    long solutions = 1;
    while (last->vtable->advance(last))
        solutions++;
    printf("solutions: %ld\n", solutions);
    return true;
}

int main(int argc, char **argv)
{
    bool use_null = false, all = false;
    long size = 4;

    for (int i = 1; i < argc; i++) {
        char *end = "";
        if (strcmp(argv[i], "--null") == 0)
            use_null = true;
        else if (strcmp(argv[i], "--all") == 0)
            all = true;
        else
            size = strtol(argv[i], &end, 10);
        if (*end != '\0' || size < 1 || size > LARGEST_SIZE) {
            fprintf(stderr, "expected --all, --null or an N from 1 to %d, not '%s'\n", LARGEST_SIZE,
                    argv[i]);
            return 2;
        }
    }
    bool solved = solve((int)size, use_null, all);
    if (!solved)
        puts("no solution");
    for (int column = 1; column <= size; column++)
        free(queens[column]);
    return solved ? 0 : 1;
}
