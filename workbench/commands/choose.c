#include "commands/choose.h"

#include "base/tools/options.h"
#include "base/tools/report.h"

#include <string.h>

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

Engine choose_engine(EngineChoice choice, const StudentsClass *class)
{
    const char *implied = choice.null ? "null" : "sentinel";
    Engine engine = *engine_named(choice.name != NULL ? choice.name : implied);

    if (choice.null && strcmp(engine.name, implied) != 0)
        report_fatal("--null means --engine null, so it cannot be used with --engine %s",
                     engine.name);
    if (class == NULL)
        return engine;
    if (strcmp(engine.name, "sentinel") != 0)
        report_fatal("CLASS builds its own chain, so it cannot use %s%s; to end that chain with "
                     "NULL, define chain_end in your class",
                     choice.null ? "--" : "--engine ", engine.name);
    engine.chain = class->kind;
    engine.solve = NULL;
    return engine;
}

int choose_size(const char *text, const Engine *engine, const Engine *further)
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
