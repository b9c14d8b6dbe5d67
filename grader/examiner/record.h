/* The examiner's output: a line for each scene, which is a JSON key, a tab and a JSON object of
 * what was seen. behaviour.py reads it. */
#ifndef EXAMINER_RECORD_H
#define EXAMINER_RECORD_H

#include "base/facts.h"
#include "base/tools/report.h"
#include "queens/chain/fault.h"

/* The exit status when the examiner itself cannot go on, as on a full disk. */
enum { EXAMINER_TROUBLE = 86 };

/* The number of the file is in the environment, as RECORD. */
void record_open(void);

/* Names the scene that is about to run. The format gives the items of the key's array. */
PRINTF_LIKE(1) void record_scene(const char *format, ...);

/* What is seen in the scene. Add its facts here. */
extern Facts record;

/* Adds the names of the functions that have run since record_forget_functions. */
void record_functions_run(void);
void record_forget_functions(void);

/* Adds her class's name, and the function in each slot. */
void record_class(const Queen *object);

void record_end_scene(void);

/* Ends the scene with this fault, and the program too. */
_Noreturn void record_fault(const Fault *fault);

/* Ends the program. */
_Noreturn void record_close(void);

#endif
