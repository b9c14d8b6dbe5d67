/* Turns a command line into an engine or a program, or exits with a message. */
#ifndef COMMANDS_CHOOSE_H
#define COMMANDS_CHOOSE_H

#include "base/tools/options.h"
#include "builder/run_program.h"
#include "commands/command.h"
#include "queens/engines/engine.h"

typedef struct EngineChoice {
    const char *name; /* NULL for the default */
    bool null;        /* --null */
} EngineChoice;

/* A student's class, if there is one, takes the place of the sentinel engine's queens. */
Engine choose_engine(EngineChoice choice, const StudentsClass *class);

/* If the command line names C files, reads it: `options`, the files, and the arguments after "--".
 * If it does not, this is false and changes nothing. */
bool choose_program(int argc, char **argv, const Option *options, const StudentsClass *class,
                    Program *program);

/* For a program: exits if an option for the queens has been given. */
void choose_no_engine(EngineChoice choice, bool all);

/* The value of --statements, which may be NULL: for a program, and for a chain, which takes none.
 */
uint64_t choose_millions(const char *statements);
void choose_no_statements(const char *statements);

#endif
