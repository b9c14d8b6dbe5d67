#include "queens/engines/engine.h"

#include "base/tools/options.h"
#include "base/tools/report.h"

/* The course knows this engine only by name, so that `solve` can say that it is for `count`. */
const Engine fast_engine = {.name = "fast", .largest_size = LARGEST_COUNT};

static const Engine *const engines[] = {&sentinel_engine, &null_engine, &backtrack_engine,
                                        &bitmask_engine,  &fast_engine, NULL};

static const char *engine_name(size_t index)
{
    return engines[index] != NULL ? engines[index]->name : NULL;
}

const Engine *engine_named(const char *name)
{
    return engines[options_choice("engine", name, engine_name)];
}

int engine_size(const char *text, const Engine *engine, const Engine *further)
{
    uint64_t size;

    if (further != NULL && options_is_number(text, &size) &&
        size > (uint64_t)engine->largest_size) {
        if (engine->largest_size >= further->largest_size)
            report_fatal("N = %s is past the %s engine's limit of %d, and none goes further", text,
                         engine->name, engine->largest_size);
        report_fatal("N = %s is past the %s engine's limit of %d; --engine %s goes up to %d", text,
                     engine->name, engine->largest_size, further->name, further->largest_size);
    }
    return (int)options_number("N", text, (uint64_t)engine->largest_size);
}
