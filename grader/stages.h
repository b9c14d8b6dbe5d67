/* The stages of grading, in order. Each fails the test at the first thing that is wrong. */
#ifndef GRADER_STAGES_H
#define GRADER_STAGES_H

#include "exercise.h"

/* make_queen returns objects that are ready for a message. */
void stage_objects(const Exercise *exercise);

/* Each message of a real run keeps its contract, so that a failure has a number for gdb. */
void stage_real_messages(const Exercise *exercise);

/* So does every message that a run could send. */
void stage_all_messages(const Exercise *exercise);

/* Whole searches find the right solutions, in the right order. */
void stage_searches(const Exercise *exercise);

#endif
