/* build/first-board: `queens solve N` with no watcher, so that a fresh `make run` is quick to
 * build. If the lesson has been edited and now crashes or never ends, this exits with
 * NEEDS_WATCHING, and make builds the watcher to explain why. */
#include "base/tools/options.h"
#include "base/tools/report.h"
#include "platform/platform.h"
#include "queens/boards/format.h"
#include "queens/engines/engine.h"

enum { NEEDS_WATCHING = 3, MOST_SECONDS = 1 };

static bool is_solved;

static bool print_board(Listener *listener, const Solution *solution)
{
    (void)listener;
    board_format.write(solution, stdout);
    is_solved = true;
    return false;
}

static int solve(int argc, char **argv)
{
    argv[0] = "solve";
    const char *text = options_read_with_size(argc, argv, &(Option){.name = NULL}, "8");

    process_survive_closed_pipes();
    sentinel_engine.solve(engine_size(text, &sentinel_engine, &bitmask_engine),
                          &(Listener){.solved = print_board});
    if (!is_solved)
        puts("no solution");
    return report_finish(stdout, is_solved ? STATUS_YES : STATUS_NO);
}

int main(int argc, char **argv)
{
    int status = child_try(solve, argc, argv, MOST_SECONDS);

    return status < 0 ? NEEDS_WATCHING : status;
}
