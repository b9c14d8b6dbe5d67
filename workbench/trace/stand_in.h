/* Stand-in vtables. Each class gets forwarding functions of its own, so that a call still runs the
 * method that its sender chose. One shared set would have to look the method up by receiver, and
 * would silently mend a class that takes it from the wrong object's vtable. */
#ifndef TRACE_STAND_IN_H
#define TRACE_STAND_IN_H

#include "queen.h"
#include "trace/event.h"

typedef struct Call {
    const QueenVTable *methods; /* the real vtable behind the one that the sender used */
    Selector selector;
    Queen *receiver;
    Square square;
    FILE *out;
} Call;

/* Forgets all classes. From now on, every call through a stand-in goes to `deliver`. */
void stand_in_begin(bool (*deliver)(const Call *call));

/* There is room for a class for each object of the longest chain. */
const QueenVTable *stand_in_for(const QueenVTable *original);

/* Calls the real method. print answers true. */
bool stand_in_forward(const Call *call);

/* Is the chosen method the one in the receiver's own vtable? */
bool stand_in_is_receivers_own(const Call *call);

#endif
