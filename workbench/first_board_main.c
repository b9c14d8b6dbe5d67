/* build/first-board: `queens solve` with no watcher, so that a fresh `make run` is quick to build.
 * If the lesson has been edited and now crashes or never ends, this exits with NEEDS_WATCHING, and
 * make builds the watcher to explain why. */
#include "commands/command.h"
#include "platform/platform.h"
#include "queens/engines/engine.h"

enum { NEEDS_WATCHING = 3, MOST_SECONDS = 1 };

Fault engine_solve(const Engine *engine, int size, Listener *listener)
{
    engine->solve(size, listener);
    return (Fault){.kind = FAULT_NONE};
}

static int solve(int argc, char **argv)
{
    process_survive_closed_pipes();
    argv[0] = "solve";
    return solve_command.run(argc, argv, NULL);
}

int main(int argc, char **argv)
{
    int status = child_try(solve, argc, argv, MOST_SECONDS);

    return status < 0 ? NEEDS_WATCHING : status;
}
