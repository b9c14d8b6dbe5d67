/* Which line is to blame, when the program cannot go on. */
#ifndef RUNTIME_STOP_H
#define RUNTIME_STOP_H

#include "runtime/observer.h"

Stop stop_now(Ending ending);

/* The student's innermost line, or else the innermost of all. */
Place stop_students_place(void);

#endif
