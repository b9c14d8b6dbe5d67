#include "watcher/objects/heap.h"

#include "watcher/calls/calls.h"
#include "watcher/calls/stop.h"
#include "watcher/events/page_memory.h"
#include "watcher/memory/memory.h"
#include "watcher/objects/objects.h"

/* As in new_log(sizeof *self), which calls xmalloc, which calls malloc. */
enum { MOST_WRAPPERS = 4 };

static FreedBlock freed_blocks[MOST_FREED_BLOCKS];
static uint64_t freed_count;

static const Struct *struct_of_size(size_t size)
{
    for (int frame = calls.depth; frame > 0 && frame >= calls.depth - MOST_WRAPPERS; frame--) {
        const Site *site = calls.frames[frame].site;
        if (site == NULL || !site->has_sizeof)
            continue;
        const Struct *record = site->sized;
        return record != NULL && record->size > 0 && size % record->size == 0 ? record : NULL;
    }
    return NULL;
}

static void add_block(const void *start, size_t size, const Struct *record, size_t first_unset)
{
    Region *block = objects_add_region((Region){{.start = start, .size = size > 0 ? size : 1},
                                                STORAGE_HEAP,
                                                .origin = calls_place(),
                                                .record = record});

    if (block == NULL || size == 0 || !calls.wants_objects)
        return;
    regions_start_unset(block, first_unset);
    page_memory_note_region(block);
}

void heap_add(const void *start, size_t size, size_t first_unset)
{
    if (start != NULL)
        add_block(start, size, struct_of_size(size), first_unset);
}

Region *heap_block(const void *start)
{
    Region *region = regions_find(start, 1);

    return region != NULL && region->storage == STORAGE_HEAP && region->span.start == start ? region
                                                                                            : NULL;
}

void heap_remove(const void *start)
{
    const Observer *observer = calls.observer;
    Region *block = heap_block(start);
    Object *object;

    memory_forget();
    if (block == NULL)
        return;
    page_memory_note_free(block);
    FreedBlock *freed = &freed_blocks[freed_count++ % MOST_FREED_BLOCKS];
    *freed = (FreedBlock){start, block->span.size, stop_students_place(), {.stem = NULL}};
    while ((object = objects_among(start, block->span.size)) != NULL) {
        if (object->span.start == start)
            freed->name = object->name;
        if ((object->name.stem != NULL || observer->follows_all) && observer->freed != NULL)
            observer->freed(object, calls_place());
        objects_remove_among(object->span.start, 1);
    }
    objects_remove_region(block);
}

void heap_resize(uintptr_t old_start, const void *start, size_t size)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the old pointer may not be used as one */
    const void *old_block = (const void *)old_start;
    Region *old = heap_block(old_block);
    size_t kept = old != NULL ? old->span.size : old_start != 0 ? size : 0;
    const Struct *record = struct_of_size(size);

    if (start == NULL && size > 0)
        return;
    if (old != NULL && start == old_block && size >= kept) {
        objects_clear((const char *)start + kept, size - kept);
        regions_grow(old, size);
        page_memory_note_region(old);
        return;
    }
    if (record == NULL && old != NULL && old->record != NULL && size % old->record->size == 0)
        record = old->record;
    heap_remove(old_block);
    if (start != NULL)
        add_block(start, size, record, kept);
}

const FreedBlock *heap_freed(const void *address)
{
    for (uint64_t age = 1; age <= freed_count && age <= MOST_FREED_BLOCKS; age++) {
        const FreedBlock *freed = &freed_blocks[(freed_count - age) % MOST_FREED_BLOCKS];
        if ((uintptr_t)address - (uintptr_t)freed->start < freed->size)
            return freed;
    }
    return NULL;
}
