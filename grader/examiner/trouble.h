#ifndef EXAMINER_TROUBLE_H
#define EXAMINER_TROUBLE_H

/* The exit status when the examiner itself cannot go on, as on a full disk. */
enum { EXAMINER_TROUBLE = 86 };

#endif
