/* A spy is a neighbor who answers by a script. Her fields can be hidden in a page that cannot be
 * read, which shows whether a class reads them where it should send her a message.
 * She is built as watched code, so that the messages to her are heard. */
#ifndef EXAMINER_WATCHED_SPY_H
#define EXAMINER_WATCHED_SPY_H

#include "queen.h"

#include <stdint.h>

enum { EVERY_ROW = -1, ALWAYS = 1000 };

typedef struct Script {
    int attacked;       /* a bit for each row that she attacks */
    int attacked_later; /* the same, once she has advanced */
    int advances;       /* how many times she can */
} Script;

/* There is one spy. This stands her on the left of `column`. */
Queen *spy_for(int column, int size, bool hides_fields);

void spy_follow(Script script);

/* Has one of her methods run with another object as self, since spy_follow? */
bool spy_was_misused(void);

bool spy_has_hidden(uintptr_t address);

#endif
