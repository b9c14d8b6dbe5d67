#include "watcher/objects/heap.h"

#include "watcher/memory/memory.h"
#include "watcher/objects/objects.h"

void heap_add(const void *start, size_t size, size_t first_unset, HeapCall call)
{
    Region wanted = {{.start = start, .size = size > 0 ? size : 1},
                     STORAGE_HEAP,
                     call.place,
                     .record = call.record};
    Region *block = start != NULL ? objects_add_region(wanted) : NULL;

    if (block == NULL || size == 0 || !watching.wants_objects)
        return;
    regions_start_unset(block, first_unset);
    objects_tell(MEMORY_ADDED, start, size, call.place);
}

void heap_remove(const void *start, HeapCall call)
{
    const Observer *observer = watching.observer;
    Region *block = regions_block(start);
    Object *object;

    memory_forget();
    if (block == NULL)
        return;
    objects_tell(MEMORY_FREED, start, block->span.size, call.place);
    FreedBlock freed = {start, block->span.size, call.students_place, {.stem = NULL}};
    while ((object = objects_among(start, block->span.size)) != NULL) {
        if (object->span.start == start)
            freed.name = object->name;
        if ((object->name.stem != NULL || observer->follows_all) && observer->freed != NULL)
            observer->freed(object, call.place);
        objects_remove_among(object->span.start, 1);
    }
    regions_remember_freed(freed);
    objects_remove_region(block);
}

void heap_resize(uintptr_t old_start, const void *start, size_t size, HeapCall call)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the old pointer may not be used as one */
    const void *old_block = (const void *)old_start;
    Region *old = regions_block(old_block);
    size_t kept = old != NULL ? old->span.size : old_start != 0 ? size : 0;

    if (start == NULL && size > 0)
        return;
    if (old != NULL && start == old_block && size >= kept) {
        objects_clear((const char *)start + kept, size - kept);
        regions_grow(old, size);
        objects_tell(MEMORY_ADDED, start, size, call.place);
        return;
    }
    if (call.record == NULL && old != NULL && old->record != NULL && size % old->record->size == 0)
        call.record = old->record;
    heap_remove(old_block, call);
    heap_add(start, size, kept, call);
}
