/* A line on stderr that shows how far a long run has got. Use it only on a terminal. */
#ifndef COUNT_PROGRESS_H
#define COUNT_PROGRESS_H

/* Starts the clock, and has Ctrl-C wipe the line before it stops the program. */
void progress_begin(void);

/* Cheap enough to call often. It shows nothing in the first second. */
void progress_show(double fraction_done);

void progress_end(void);

#endif
