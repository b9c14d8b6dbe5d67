/* Turns --engine and N into an engine and a size, or exits with a message. */
#ifndef COMMANDS_CHOOSE_H
#define COMMANDS_CHOOSE_H

#include "engines/engine.h"

const Engine *choose_engine(const char *name);

/* With `may_switch`, the message for too large an N names an engine that goes further. */
int choose_size(const char *text, const Engine *engine, bool may_switch);

#endif
