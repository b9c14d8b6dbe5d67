#ifndef COUNT_PROCESSORS_H
#define COUNT_PROCESSORS_H

/* How many processors this process may use, which taskset or a cluster's scheduler can limit. */
int processors_usable(void);

#endif
