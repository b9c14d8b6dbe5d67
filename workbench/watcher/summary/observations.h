/* An observation is one fact of a run, as a line of JSON. Each is written at once, so that it
 * outlives a crash. grader/facts.py lists the kinds and their keys. */
#ifndef WATCHER_SUMMARY_OBSERVATIONS_H
#define WATCHER_SUMMARY_OBSERVATIONS_H

#include "base/facts.h"
#include "watcher/objects/objects.h"

/* The number of the file is in the environment, as OBSERVATIONS. This also starts a watchdog, since
 * a program that waits or fills the memory is not found by counting its statements. */
void observations_open(void);

/* True only the first time for these bytes, and never after some thousands of observations. */
bool observations_is_new(const void *key, size_t size);

/* Add the observation's facts to the result. */
Facts *observations_begin(void);
void observations_end(const char *kind);

/* A group of "function", "file", "line" and "is_students"; left out if it is not known. */
void observations_add_place(Facts *facts, const char *key, Place place);

/* "struct", and as far as they are known "storage", "variable" and "made". */
void observations_add_object(Facts *facts, const Object *object);

/* "method" is the one that is running, seen through its helpers, and "during" is its slot. */
void observations_add_open_method(Facts *facts);

/* The name of its variable, or else of its struct. */
const char *observations_table_name(const Object *table);

#endif
