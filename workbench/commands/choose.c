#include "commands/choose.h"

#include "base/tools/options.h"
#include "base/tools/report.h"

#include <string.h>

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
