/* The program queens-count, which `queens count` starts. */
#include "base/tools/options.h"
#include "base/tools/report.h"
#include "base/tools/terminal.h"
#include "count/job.h"
#include "count/progress.h"
#include "count/unique.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHARDS = 1000000000 };

static const char *kernel_name(size_t index)
{
    return kernel_at(index) != NULL ? kernel_at(index)->name : NULL;
}

static const Kernel *choose_kernel(const char *name)
{
    if (name == NULL)
        return kernel_fastest();
    const Kernel *kernel = kernel_at(options_choice("kernel", name, kernel_name));
    if (!kernel_is_usable(kernel))
        report_fatal("this processor cannot run the %s kernel; the fastest that it can is %s", name,
                     kernel_fastest()->name);
    return kernel;
}

static int choose_threads(const char *text)
{
    if (text != NULL)
        return (int)options_number("--threads", text, MOST_THREADS);
    int usable = process_usable_processors();
    return usable < MOST_THREADS ? usable : MOST_THREADS;
}

static void choose_shard(const char *text, CountJob *job)
{
    char *part = report_if_null(strdup(text)), *slash = strchr(part, '/');

    if (slash != NULL)
        *slash = '\0';
    bool valid = slash != NULL && options_is_number(part, &job->shard) &&
                 options_is_number(slash + 1, &job->shards) && job->shard >= 1 &&
                 job->shard <= job->shards && job->shards <= MOST_SHARDS;
    free(part);
    if (!valid)
        report_fatal("--shard must be I/K, with I from 1 to K and K at most %d, not '%s'",
                     MOST_SHARDS, text);
}

static const char help[] =
    "usage: queens count [N] [--engine E] [--unique] [--threads T] [--shard I/K]\n"
    "                    [--kernel K]\n\n"
    "Prints the number of solutions for N queens (default 8).\n\n"
    "  --engine E   fast (default, up to N = 27), or any engine of `queens solve`\n"
    "  --unique     count turned and mirrored copies as one\n"
    "  --threads T  1 to 256 (default: the processors that this process may use)\n"
    "  --shard I/K  count part I of K; the K parts add up to the whole\n"
    "  --kernel K   avx512, avx2 or portable (default: the fastest that runs here)\n\n"
    "Examples:\n"
    "  queens count 16\n"
    "  queens count 8 --unique\n"
    "  queens count 20 --shard 3/100\n";

int main(int argc, char **argv)
{
    argv[0] = "count";
    options_begin(argc, argv, help);

    const char *engine_name = "fast", *kernel = NULL, *threads = NULL, *shard = NULL;
    bool unique = false;
    const Option options[] = {
        {"--engine", .value = &engine_name}, {"--kernel", .value = &kernel},
        {"--threads", .value = &threads},    {"--shard", .value = &shard},
        {"--unique", .flag = &unique},       {.name = NULL},
    };
    const char *size_text = options_read_with_size(argc, argv, options, "8");
    const Engine *engine = engine_named(engine_name);
    const Engine *further = engine->largest_size < LARGEST_COUNT ? &fast_engine : &bitmask_engine;
    CountJob job = {
        .size = engine_size(size_text, engine, further),
        .kernel = choose_kernel(kernel),
        .threads = choose_threads(threads),
    };

    choose_shard(shard != NULL ? shard : "1/1", &job);
    if (engine != &fast_engine &&
        (kernel != NULL || shard != NULL || (threads != NULL && job.threads > 1)))
        report_fatal("--kernel, --shard and --threads are for the fast engine, not for %s",
                     engine->name);
    if (unique && shard != NULL)
        report_fatal("--unique needs the whole count, so it cannot be used with --shard");

    if (terminal_is_interactive(stderr)) {
        progress_begin();
        job.progress = progress_show;
    }
    uint64_t total = engine_count(engine, &job);
    if (unique)
        total = unique_count(job.size, total);
    progress_end();
    printf("%" PRIu64 "\n", total);
    return report_finish(stdout, STATUS_YES);
}
