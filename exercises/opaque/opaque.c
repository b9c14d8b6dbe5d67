/* Only this file knows what is inside a Tank. */
#include "opaque.h"

#include <stdlib.h>

/* TODO: the struct and its functions. */
