/* main only introduces the queens to each other. The search happens among them. */
#include "queen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define USAGE "usage: eight-queens [--null] [N]\n"

/* advance and findSolution call each other, so a larger board needs a very deep stack. */
enum { LARGEST_SIZE = 20 };
enum { SOLVED = 0, NO_SOLUTION = 1, TROUBLE = 2 };

typedef struct Options {
    const char *size;
    bool use_null;
} Options;

static Options read_options(int argc, char **argv);
static int read_size(const char *text);
static int finish(int status);

int main(int argc, char **argv)
{
    Options options = read_options(argc, argv);
    int size = read_size(options.size);
    Queen queens[LARGEST_SIZE];
    Queen sentinel;

    Sentinel_init(&sentinel);
    Queen *last = options.use_null ? NULL : &sentinel;
    void (*init)(Queen *, int, int, Queen *) = options.use_null ? NullPtrQueen_init : Queen_init;

    for (int column = 1; column <= size; column++) {
        Queen *queen = &queens[column - 1];
        init(queen, column, size, last);
        if (!queen->vtable->findSolution(queen)) {
            puts("no solution");
            return finish(NO_SOLUTION);
        }
        last = queen;
    }
    last->vtable->print(last, stdout);
    return finish(SOLVED);
}

static int read_size(const char *text)
{
    char *end;
    long size = strtol(text, &end, 10);

    if (!isdigit((unsigned char)text[0]) || *end != '\0' || size < 1 || size > LARGEST_SIZE) {
        fprintf(stderr, "eight-queens: N must be a whole number from 1 to %d, not '%s'\n",
                LARGEST_SIZE, text);
        if (size > LARGEST_SIZE)
            fputs("`queens solve --engine bitmask` goes up to 32.\n", stderr);
        exit(TROUBLE);
    }
    return (int)size;
}

static Options read_options(int argc, char **argv)
{
    Options options = {.size = "8", .use_null = false};
    bool size_given = false;

    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            puts(USAGE "Places N queens (default 8); --null ends their chain with NULL.");
            exit(finish(EXIT_SUCCESS));
        } else if (strcmp(argv[i], "--null") == 0) {
            options.use_null = true;
        } else if (size_given || strncmp(argv[i], "--", 2) == 0) {
            fprintf(stderr, "eight-queens: unknown argument '%s'\n" USAGE, argv[i]);
            exit(TROUBLE);
        } else {
            options.size = argv[i];
            size_given = true;
        }
    }
    return options;
}

/* Output is buffered, so a full disk shows only now. */
static int finish(int status)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("eight-queens: cannot write the output");
        return TROUBLE;
    }
    return status;
}
