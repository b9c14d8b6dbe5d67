/* Turns --engine and N into an engine and a size, or exits with a message. */
#ifndef COMMANDS_CHOOSE_H
#define COMMANDS_CHOOSE_H

#include "engines/engine.h"

const Engine *choose_engine(const char *name);

/* The message for too large an N recommends `further`, unless that is NULL. */
int choose_size(const char *text, const Engine *engine, const Engine *further);

#endif
