/* A runaway is found by counting statements, which a busy machine does not change. That leaves a
 * program that waits, and so counts nothing. The watchdog ends one, with the observation "wait". It
 * also ends one that fills the memory, with "glut". */
#ifndef WATCHER_SUMMARY_WATCHDOG_H
#define WATCHER_SUMMARY_WATCHDOG_H

void watchdog_start(void);

/* Ends this process at once. */
_Noreturn void watchdog_kill(void);

#endif
