#include "commands/choose.h"

#include "cli/options.h"
#include "cli/report.h"
#include "engines/chain.h"

static const Engine *const engines[] = {&sentinel_engine, &null_engine, &backtrack_engine,
                                        &bitmask_engine, NULL};

static const char *engine_name(size_t index)
{
    return engines[index] != NULL ? engines[index]->name : NULL;
}

const Engine *choose_engine(const char *name)
{
    const Engine *engine = engines[options_choice("engine", name, engine_name)];

    if (sentinel_engine_has_adopted() && engine != &sentinel_engine)
        report_fatal("CLASS builds a chain that ends with the sentinel, so it cannot use "
                     "--engine %s; leave out one or the other",
                     name);
    return engine;
}

static const Engine *furthest_engine(void)
{
    const Engine *furthest = engines[0];

    for (size_t i = 1; engines[i] != NULL; i++) {
        if (engines[i]->largest_size > furthest->largest_size)
            furthest = engines[i];
    }
    return furthest;
}

int choose_size(const char *text, const Engine *engine, bool may_switch)
{
    const Engine *furthest = furthest_engine();
    uint64_t size;

    if (may_switch && !sentinel_engine_has_adopted() && options_is_number(text, &size) &&
        size > (uint64_t)engine->largest_size) {
        if (engine == furthest)
            report_fatal("N = %s is past the %s engine's limit of %d, and none goes further", text,
                         engine->name, engine->largest_size);
        report_fatal("N = %s is past the %s engine's limit of %d; --engine %s goes up to %d", text,
                     engine->name, engine->largest_size, furthest->name, furthest->largest_size);
    }
    return (int)options_number("N", text, (uint64_t)engine->largest_size);
}
