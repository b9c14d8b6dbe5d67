/* The tracer finds a runaway by counting. That leaves a class that waits, or one that spends its
 * time inside the library. The watchdog kills the examiner for either. */
#ifndef EXAMINER_WATCHDOG_H
#define EXAMINER_WATCHDOG_H

void watchdog_start(void);

/* A new scene has begun. */
void watchdog_feed(void);

#endif
