#include "watcher/objects/variables.h"

#include "base/pool.h"
#include "watcher/objects/objects.h"

typedef struct Local {
    const void *address;
    int frame;
} Local;

static Local *locals;
static const void **globals;
static size_t local_count, local_capacity, global_count, global_capacity;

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

static void list_global(const void *address)
{
    if (global_count == global_capacity)
        globals = pool_grow(globals, &global_capacity, sizeof *globals);
    globals[global_count++] = address;
}

const Region *variables_global_at(size_t index)
{
    return index < global_count ? regions_find(globals[index], 1) : NULL;
}

void variables_add(Region variable, int frame, int start)
{
    const Region *old = regions_find(variable.span.start, 1);
    bool is_known = start == WATCH__IS_STATIC && old != NULL && old->storage == STORAGE_STATIC;
    Region *region = is_known ? NULL : objects_add_region(variable);

    if (region == NULL)
        return;
    if (start == WATCH__IS_UNSET)
        regions_start_unset(region, 0);
    if (start != WATCH__IS_STATIC)
        list_local(region->span.start, frame);
    if (frame == WATCH__FILE_SCOPE)
        list_global(region->span.start);
    objects_tell(MEMORY_ADDED, region->span.start, region->span.size, region->origin);
}
