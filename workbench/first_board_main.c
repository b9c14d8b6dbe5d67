/* build/first-board: `queens solve` with no watcher, so that a fresh `make run` is quick to build.
 * If the lesson has been edited and now crashes or never ends, this exits with NEEDS_WATCHING, and
 * make builds the watcher to explain why. */
#include "commands/command.h"
#include "queens/engines/engine.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NEEDS_WATCHING = 3, MOST_SECONDS = 1 };

Fault engine_solve(const Engine *engine, int size, Listener *listener)
{
    engine->solve(size, listener);
    return (Fault){.kind = FAULT_NONE};
}

int main(int argc, char **argv)
{
    pid_t child = fork();
    int status;

    if (child == 0) {
        signal(SIGPIPE, SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
        argv[0] = "solve";
        return solve_command.run(argc, argv, NULL);
    }
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
        return NEEDS_WATCHING;
    return WEXITSTATUS(status);
}
