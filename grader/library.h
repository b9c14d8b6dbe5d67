/* A student's file is compiled with its printing functions and malloc renamed to the ones in
 * library.c: stray output then costs no time, and a badly allocated object shows every time. */
#ifndef GRADER_LIBRARY_H
#define GRADER_LIBRARY_H

#include "queen.h"

/* Calls make_queen, and fails the test unless the object is a malloc'd block that fits it. */
Queen *grader_make(int column, int size, Queen *neighbor);

/* Fails the test if the newest object has written past its block. */
void grader_check_block(void);

#endif
