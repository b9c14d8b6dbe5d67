/* Which line is to blame, when the program cannot go on. */
#ifndef WATCHER_CALLS_STOP_H
#define WATCHER_CALLS_STOP_H

#include "watcher/observer.h"

Stop stop_now(Ending ending);

/* The student's innermost line, or else the innermost of all. */
Place stop_students_place(void);

#endif
