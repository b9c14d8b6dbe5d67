/* Turns --engine and N into an engine and a size, or exits with a message. */
#ifndef COMMANDS_CHOOSE_H
#define COMMANDS_CHOOSE_H

#include "commands/command.h"
#include "engines/engine.h"

typedef struct EngineChoice {
    const char *name; /* NULL for the default */
    bool null;        /* --null */
} EngineChoice;

const Engine *engine_named(const char *name);

/* A student's class, if there is one, takes the place of the sentinel engine's queens. */
Engine choose_engine(EngineChoice choice, const StudentsClass *class);

/* The message for too large an N recommends `further`, unless that is NULL. */
int choose_size(const char *text, const Engine *engine, const Engine *further);

#endif
