/* The main of `make debug CLASS=` and of `make debug ARGS=--all`: no tracer, just the chain. */
#include "queens/chain/chain.h"

#include <stdlib.h>
#include <string.h>

#ifndef KIND
#define KIND class_kind
#endif

typedef struct Reporter {
    Listener listener;
    bool all;
    long solutions;
} Reporter;

static bool report(Listener *listener, const Solution *solution)
{
    Reporter *self = (Reporter *)listener;

    self->solutions++;
    if (!self->all)
        chain_print(solution->last, stdout);
    return self->all;
}

int main(int argc, char **argv)
{
    Reporter reporter = {.listener.solved = report};
    Chain chain = {.kind = &KIND, .size = 4};

    for (int i = 1; i < argc; i++) {
        char *end;
        long size = strtol(argv[i], &end, 10);
        if (strcmp(argv[i], "--all") == 0) {
            reporter.all = true;
        } else if (*end == '\0' && size >= 1 && size <= LARGEST_CHAIN) {
            chain.size = (int)size;
        } else {
            fprintf(stderr, "expected --all or an N from 1 to %d, not '%s'\n", LARGEST_CHAIN,
                    argv[i]);
            return 2;
        }
    }
    Fault fault = chain_solve(&chain, &reporter.listener);
    if (fault.kind != FAULT_NONE) {
        fprintf(stderr, "%s\n", fault.text);
        return 2;
    }
    if (reporter.solutions == 0)
        puts("no solution");
    else if (reporter.all)
        printf("solutions: %ld\n", reporter.solutions);
    chain_release(&chain);
    return reporter.solutions > 0 ? 0 : 1;
}
