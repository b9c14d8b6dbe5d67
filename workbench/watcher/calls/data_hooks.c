/* The hooks for stores and variables. Each adds the place, and passes the news on to objects/. */
#include "watcher/calls/calls.h"
#include "watcher/objects/changes.h"
#include "watcher/objects/variables.h"

void *watch__write(int frame, unsigned long size, const volatile void *pointer)
{
    const Observer *observer = frame != 0 ? watching.observer : NULL;
    bool is_wanted = observer != NULL && (observer->writing != NULL || watching.wants_objects);

    if (!is_wanted || !calls_begin(frame))
        return (void *)pointer;
    if (observer->writing != NULL)
        observer->writing((const void *)pointer, size);
    if (watching.wants_objects) {
        changes_expect(frame, (const void *)pointer, size, calls_place());
        calls.top->has_stored = true;
        calls.statements += COST_OF_RECORDING;
    }
    calls_end();
    return (void *)pointer;
}

void *watch__variable(int frame, const char *name, int start, const Struct *record,
                      unsigned long size, unsigned long item_size, const volatile void *address)
{
    Region variable = {{.start = (const char *)address, .size = size},
                       start == WATCH__IS_STATIC ? STORAGE_STATIC : STORAGE_STACK,
                       .name = name,
                       .record = record,
                       .item_size = item_size};

    if (size > 0 && frame == WATCH__FILE_SCOPE) {
        variables_add(variable, frame, start);
    } else if (size > 0 && frame != 0 && watching.wants_objects && calls_begin(frame)) {
        variable.origin = calls_place();
        calls.statements += COST_OF_RECORDING +
                            (start == WATCH__IS_UNSET && size <= LARGEST_FOLLOWED ? size / 4 : 0);
        if (start == WATCH__IS_UNSET && watching.observer->left_unset != NULL)
            watching.observer->left_unset((void *)address, size);
        variables_add(variable, frame, start);
        calls_end();
    }
    return (void *)address;
}
