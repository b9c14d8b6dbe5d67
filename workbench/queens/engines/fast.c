/* The course knows this engine only by name, so that `solve` can say that it is for `count`. */
#include "queens/engines/engine.h"

const Engine fast_engine = {.name = "fast", .largest_size = LARGEST_COUNT};
