#include "watcher/objects/variables.h"

#include "base/pool.h"
#include "watcher/calls/calls.h"
#include "watcher/events/page_memory.h"
#include "watcher/objects/objects.h"

typedef struct Local {
    const void *address;
    int frame;
} Local;

static Local *locals;
static size_t local_count, local_capacity;

/* A declaration in a loop makes a new variable each time, in the same place. */
static void list_local(const void *address, int frame)
{
    for (size_t i = local_count; i > 0 && locals[i - 1].frame == frame; i--) {
        if (locals[i - 1].address == address)
            return;
    }
    if (local_count == local_capacity)
        locals = pool_grow(locals, &local_capacity, sizeof *locals);
    locals[local_count++] = (Local){address, frame};
}

void variables_leave(int frame)
{
    for (; local_count > 0 && locals[local_count - 1].frame >= frame; local_count--) {
        Region *region = regions_find(locals[local_count - 1].address, 1);
        if (region != NULL && region->storage == STORAGE_STACK)
            objects_remove_region(region);
    }
}

static void add_variable(Region variable, int frame, int start)
{
    const Region *old = regions_find(variable.span.start, 1);

    if (start == WATCH__IS_STATIC && old != NULL && old->storage == STORAGE_STATIC)
        return;
    Region *region = objects_add_region(variable);
    if (region != NULL && start == WATCH__IS_UNSET)
        regions_start_unset(region, 0);
    if (region != NULL && start != WATCH__IS_STATIC)
        list_local(region->span.start, frame);
    if (region != NULL)
        page_memory_note_region(region);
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
        add_variable(variable, frame, start);
    } else if (size > 0 && frame != 0 && calls.wants_objects && calls_begin(frame)) {
        variable.origin = calls_place();
        calls.statements += COST_OF_RECORDING +
                            (start == WATCH__IS_UNSET && size <= LARGEST_FOLLOWED ? size / 4 : 0);
        if (start == WATCH__IS_UNSET && calls.observer->left_unset != NULL)
            calls.observer->left_unset((void *)address, size);
        add_variable(variable, frame, start);
        calls_end();
    }
    return (void *)address;
}
