#include "commands/choose.h"

#include "cli/options.h"
#include "cli/report.h"
#include "engines/chain.h"

static const Engine *const engines[] = {&sentinel_engine, &null_engine, &backtrack_engine,
                                        &bitmask_engine,  &fast_engine, NULL};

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

int choose_size(const char *text, const Engine *engine, const Engine *further)
{
    uint64_t size;

    if (further != NULL && !sentinel_engine_has_adopted() && options_is_number(text, &size) &&
        size > (uint64_t)engine->largest_size) {
        if (engine == further)
            report_fatal("N = %s is past the %s engine's limit of %d, and none goes further", text,
                         engine->name, engine->largest_size);
        report_fatal("N = %s is past the %s engine's limit of %d; --engine %s goes up to %d", text,
                     engine->name, engine->largest_size, further->name, further->largest_size);
    }
    return (int)options_number("N", text, (uint64_t)engine->largest_size);
}
